mapkiln_layer(editor/core editor/core/files editor/core/tools
  USES formats/ship formats/inspect formats/reports formats/territory preview/frame)
mapkiln_library(mapkiln_editor_core mapkiln_formats mapkiln_frame)

if(MAPKILN_GUI)
  mapkiln_layer(editor/ui editor/ui/bars editor/ui/canvas editor/ui/dialogs editor/ui/files editor/ui/game editor/ui/jobs
    editor/ui/look editor/ui/maps editor/ui/menus editor/ui/panels editor/ui/playtest editor/ui/score
    USES editor/core preview/scene)
  mapkiln_library(mapkiln_editor_ui mapkiln_editor_core mapkiln_scene Qt6::Widgets Qt6::Svg)
  set_target_properties(mapkiln_editor_ui PROPERTIES AUTOMOC ON)
  target_compile_definitions(mapkiln_editor_ui PUBLIC MAPKILN_VERSION="${PROJECT_VERSION}")
  mapkiln_precompile(mapkiln_editor_ui
    <QApplication> <QBoxLayout> <QDialog> <QMainWindow> <QMouseEvent> <QPainter> <QTreeView> <filesystem> <random>
    <QAction> <QLabel> <QMenuBar> <QMessageBox> <QTimer>)
  qt_add_resources(mapkiln_editor_ui look PREFIX /look BASE ui/look FILES ui/look/icons.svg ui/look/mapkiln.svg)
  mapkiln_optimise(mapkiln_editor_ui 1)

  mapkiln_program(mapkiln-editor ui/main.cpp)
  target_link_libraries(mapkiln-editor PRIVATE mapkiln_editor_ui)
  mapkiln_warnings(mapkiln-editor)
endif()
