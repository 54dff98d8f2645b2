#pragma once

#include "bake/edits/piece.h"
#include "editor/ui/editor_model.h"

namespace mapkiln {

/// Copies as rows of `#` and `.`, which any program can paste, and as a stamp for Mapkiln itself.
void copyToClipboard(const EditorModel& model, const Piece& piece);

/// Returns nothing if the clipboard holds no grid, and shows the reason in the status bar.
std::optional<Piece> pieceOnClipboard(EditorModel& model);

} // namespace mapkiln
