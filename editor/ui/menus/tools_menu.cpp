#include "bake/base/wording.h"
#include "editor/core/tools/entity_choices.h"
#include "editor/ui/menus/menus.h"

#include <QActionGroup>
#include <QMenu>

namespace mapkiln {

namespace {

/// Choosing what to place also takes up the entity tool. Types that the map's profile lacks are not offered.
void addEntityChoices(QMenu* menu, EditorModel& model) {
    Workspace& workspace = model.workspace();
    auto* group = new QActionGroup(menu);
    for (const EntityChoice& choice : entityChoices()) {
        QAction* action = Actions::addToggle(
            menu,
            {"entity-" + qt(choice.name), qt(capitalised(choice.name)), qt(choice.shortcut), qt(choice.help)},
            false, [&workspace, choice](bool) {
                ToolSettings settings = workspace.settings();
                settings.entityType = choice.type;
                settings.placesStairs = choice.isStairs;
                workspace.setSettings(settings);
                workspace.setTool(*findNamed(allTools(), "entity"));
            });
        group->addAction(action);
        const auto followProfile = [&workspace, choice, action] {
            action->setVisible(allows(workspace.map().profile, choice.type));
            if (choice.type == workspace.entityTypeToPlace() &&
                choice.isStairs == (choice.type == EntityType::Warp && workspace.settings().placesStairs)) {
                action->setChecked(true);
            }
        };
        QObject::connect(&model, &EditorModel::mapReplaced, action, followProfile);
        followProfile();
    }
}

/// Where a map can have no keys or locks, the entity tool is the note tool.
void followEntityProfile(QAction* tool, QMenu* choices, EditorModel& model) {
    const auto follow = [tool, choices, &model] {
        const bool hasDungeons = model.map().profile.player == Player::Walker;
        const Tool& entities = *findNamed(allTools(), "entity");
        Actions::describe(tool, hasDungeons
                                    ? Actions::Spec{"tool-entity", qt(entities.title), {}, qt(entities.help)}
                                    : Actions::Spec{"entity-note",
                                                    "Notes",
                                                    {},
                                                    "Click to place a note, and type its text in the Entity "
                                                    "tab. The right button deletes one."});
        choices->menuAction()->setVisible(hasDungeons);
    };
    QObject::connect(&model, &EditorModel::mapReplaced, tool, follow);
    follow();
}

void addPaintActions(QMenu* menu, EditorModel& model) {
    Workspace& workspace = model.workspace();
    QAction* mode = Actions::addToggle(menu,
                                       {"paint-town", "Paint the Town", "V",
                                        "The brush, eraser, fill and shape apply the style that is chosen in "
                                        "the Paint tab, and leave the walls alone"},
                                       false, [&workspace](bool on) {
                                           PaintSettings paint = workspace.settings().paint;
                                           paint.isOn = on;
                                           workspace.setPaint(std::move(paint));
                                       });
    QObject::connect(&model, &EditorModel::toolChanged, mode, [&workspace, mode] {
        const QSignalBlocker blocker(mode);
        mode->setChecked(workspace.paintsTown());
    });
    Actions::add(menu,
                 {"paint-selection", "Paint the Selection", "Shift+V",
                  "Gives the selected cells the style that is chosen in the Paint tab"},
                 [&model, &workspace] {
                     if (!workspace.marks().selection) {
                         emit model.said(
                             QObject::tr("First select the cells, with Select (R) or the Wand (W)."));
                     } else if (const Plan plan = paintPlan(model.map(), workspace.settings().paint,
                                                            workspace.marks().selection->cells(), false);
                                plan.label.empty()) {
                         emit model.said(qt(plan.note));
                     } else {
                         workspace.edit(plan.label, plan.patch, plan.footprint);
                     }
                 });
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

    QMenu* choices = menu->addMenu(QObject::tr("Entity to Place"));
    addEntityChoices(choices, model);
    followEntityProfile(actions["tool-entity"], choices, model);

    menu->addSeparator();
    addPaintActions(menu, model);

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
