#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/score/batch_runner.h"

#include <QWidget>

namespace mapkiln {

// The pages of the Score tab.

QWidget* batchPage(EditorModel& model, BatchRunner& runner);
/// Each target with how it stands: live for an exact one, and as of the last batch for a played one.
QWidget* targetsPage(EditorModel& model, BatchRunner& runner);
/// The exact figures of each start and district.
QWidget* figuresPage(EditorModel& model);
/// The live score and its chart.
QWidget* territoryPage(EditorModel& model, const Actions& actions);

/// Chooses which of the last batch's heat maps the canvas shows.
QWidget* heatMapChoice(EditorModel& model, BatchRunner& runner);

/// Returns nothing if it is cancelled.
std::optional<Target> askForTarget(QWidget* parent, const Map& map, const std::optional<Target>& old);

} // namespace mapkiln
