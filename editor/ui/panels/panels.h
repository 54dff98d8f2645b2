#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

class PlayPane;
class PlayView;

// Self-contained panels, which update themselves after creation.

/// The undo history. Clicking a step moves to it.
QWidget* historyPanel(EditorModel& model);
/// The map's figures against their limits.
QWidget* budgetPanel(const EditorModel& model);
/// The doors, by how little closing each would lengthen routes.
QWidget* doorsPanel(EditorModel& model);
/// The tunables, and the edge point cap of a `rooms` map.
QWidget* settingsPanel(EditorModel& model);
/// The fields of the selected entity.
QWidget* entityPanel(EditorModel& model);
/// What the proof found, and the graph of locks and keys.
QWidget* locksPanel(EditorModel& model, const Actions& actions);
/// A choice of overlay.
QWidget* overlaysPanel(const Actions& actions);

/// The playtest's camera, look, seed and counts.
QWidget* viewPanel(EditorModel& model, PlayView& view, const Actions& actions);
/// What a frame costs.
QWidget* frameStatsPanel(EditorModel& model, PlayPane& pane);
/// Each mesh, and the art that is bound to it.
QWidget* meshPanel(EditorModel& model);

/// How the map plays: batches, targets, exact figures and territory.
QWidget* scorePanel(EditorModel& model, const Actions& actions);

/// Wraps a panel in a scroll area.
QWidget* inScrollArea(QWidget* contents);

} // namespace mapkiln
