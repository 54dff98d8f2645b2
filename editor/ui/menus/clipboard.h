#pragma once

#include "editor/core/piece.h"
#include "editor/ui/editor_model.h"

namespace mapkiln {

/// As rows of `#` and `.`, which any program can paste. Its shape goes along for other Mapkiln windows.
void copyToClipboard(const Piece& piece);

/// Nothing if the clipboard holds no grid, and then the model says why.
std::optional<Piece> pieceOnClipboard(EditorModel& model);

} // namespace mapkiln
