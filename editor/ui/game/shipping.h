#pragma once

#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

/// Ships the open map into a game's folder, asking first if the game's own files need edits. Returns what was
/// written, or nothing if the user cancelled. Throws as `planShipment` and `ship` do.
std::optional<QString> shipOpenMap(QWidget& parent, EditorModel& model, const std::filesystem::path& folder);

} // namespace mapkiln
