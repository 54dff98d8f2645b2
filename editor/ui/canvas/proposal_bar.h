#pragma once

#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

/// Adds a bar along the top of the canvas, which appears while a change is proposed and applies or discards
/// it.
void addProposalBar(QWidget& canvas, EditorModel& model);

} // namespace mapkiln
