#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/files/map_files.h"

namespace mapkiln {

// Each fills one menu, and keeps its actions enabled and checked as the model says.

void addFileActions(Actions& actions, MapFiles& files, QWidget& window);
void addEditActions(Actions& actions, EditorModel& model);
void addStampActions(Actions& actions, EditorModel& model, QWidget& window);
void addToolActions(Actions& actions, EditorModel& model);
void addScreenActions(Actions& actions, EditorModel& model);
void addDesignActions(Actions& actions, EditorModel& model);
void addViewActions(Actions& actions, EditorModel& model, Canvas& canvas);
void addHelpActions(Actions& actions, QWidget& window);

} // namespace mapkiln
