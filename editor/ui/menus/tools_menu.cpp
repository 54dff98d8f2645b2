#include "bake/base/wording.h"
#include "editor/ui/menus/menus.h"

#include <QActionGroup>
#include <QMenu>

namespace mapkiln {

namespace {

/// Choosing what to place also takes up the entity tool.
void addEntityChoices(QMenu* menu, Workspace& workspace) {
    auto* group = new QActionGroup(menu);
    const auto add = [&](const Actions::Spec& spec, DungeonType type, bool isStairs = false) {
        group->addAction(Actions::addToggle(menu, spec, type == workspace.settings().entityType,
                                            [&workspace, type, isStairs](bool) {
                                                ToolSettings settings = workspace.settings();
                                                settings.entityType = type;
                                                settings.placesStairs = isStairs;
                                                workspace.setSettings(settings);
                                                workspace.setTool(*findNamed(allTools(), "entity"));
                                            }));
    };
    add({"entity-item", "Item", "Ctrl+1", "A key, or anything else that a lock may need"}, DungeonType::Item);
    add({"entity-lock", "Lock", "Ctrl+2", "A door, or ground that needs an item to cross"},
        DungeonType::Lock);
    add({"entity-stairs", "Stairs", "Ctrl+3", "Drag between two cells, for a warp each way"},
        DungeonType::Warp, true);
    add({"entity-warp", "Warp", "Ctrl+4", "Drag from where it is to where it ends"}, DungeonType::Warp);
    add({"entity-ledge", "Ledge", "Ctrl+5", "Can be crossed in one direction only"}, DungeonType::Ledge);
    add({"entity-goal", "Goal", "Ctrl+6", "Where the game is won"}, DungeonType::Goal);
    add({"entity-marker", "Marker", "Ctrl+7", "Something that must be reachable, such as a chest"},
        DungeonType::Marker);
    add({"entity-note", "Note", "Ctrl+8", "A label, which changes nothing"}, DungeonType::Note);
}

} // namespace

void addToolActions(Actions& actions, EditorModel& model) {
    QMenu* menu = actions.menu(Actions::Menu::Tools);
    Workspace& workspace = model.workspace();
    auto* tools = new QActionGroup(menu);
    for (const Tool& tool : allTools()) {
        QAction* action =
            Actions::addToggle(menu, {"tool-" + qt(tool.name), qt(tool.title), qt(tool.key), qt(tool.help)},
                               &tool == &workspace.tool(), [&](bool) { workspace.setTool(tool); });
        tools->addAction(action);
        QObject::connect(&model, &EditorModel::toolChanged, action, [&, action] {
            if (&tool == &workspace.tool()) {
                action->setChecked(true);
            }
        });
    }

    addEntityChoices(menu->addMenu(QObject::tr("Entity to Place")), workspace);

    const auto changing = [&workspace](auto change) {
        return [&workspace, change](auto... value) {
            ToolSettings settings = workspace.settings();
            change(settings, value...);
            workspace.setSettings(settings);
        };
    };
    menu->addSeparator();
    Actions::add(menu, {"brush-larger", "Larger Brush", "]"}, changing([](ToolSettings& settings) {
                     settings.brushSize = std::min(settings.brushSize + 1, kMaxSide);
                 }));
    Actions::add(menu, {"brush-smaller", "Smaller Brush", "["}, changing([](ToolSettings& settings) {
                     settings.brushSize = std::max(settings.brushSize - 1, 1);
                 }));
    menu->addSeparator();
    auto* shapes = new QActionGroup(menu);
    shapes->addAction(Actions::addToggle(
        menu, {"rectangle", "Rectangle", "Shift+R"}, true,
        changing([](ToolSettings& settings, bool) { settings.shape = Shape::Rectangle; })));
    shapes->addAction(
        Actions::addToggle(menu, {"ellipse", "Ellipse", "Shift+E"}, false,
                           changing([](ToolSettings& settings, bool) { settings.shape = Shape::Ellipse; })));
    Actions::addToggle(menu, {"filled", "Filled Shapes", "Shift+F"}, false,
                       changing([](ToolSettings& settings, bool on) { settings.filled = on; }));
    menu->addSeparator();
    Actions::addToggle(menu,
                       {"mirror-across", "Mirror Left and Right", "Shift+X",
                        "Repeats what is painted on the other side of its screen"},
                       false, changing([](ToolSettings& settings, bool on) { settings.mirrorAcross = on; }));
    Actions::addToggle(menu,
                       {"mirror-down", "Mirror Top and Bottom", "Shift+Y",
                        "Repeats what is painted on the other side of its screen"},
                       false, changing([](ToolSettings& settings, bool on) { settings.mirrorDown = on; }));
}

} // namespace mapkiln
