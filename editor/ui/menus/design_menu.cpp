#include "bake/base/wording.h"
#include "bake/edits/design/nest_edits.h"
#include "bake/edits/design/originals.h"
#include "bake/map/copies.h"
#include "bake/map/districts.h"
#include "bake/map/spares.h"
#include "editor/ui/jobs/fix_proposal.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/menus/menus.h"

#include <QActionGroup>
#include <QMenu>

namespace mapkiln {

namespace {

void setSymmetry(EditorModel& model, const SymmetryInfo& info) {
    model.workspace().release();
    Settings settings = model.map().settings;
    settings.design.symmetry = info.symmetry;
    model.edit(std::string(info.label), Patch::between(model.map().settings, settings));
    if (!asymmetriesOf(model.map()).empty()) {
        emit model.said(QObject::tr("The sides differ. Design ▸ Mirror One Side makes them agree, or "
                                    "Problems goes screen by screen."));
    }
}

void addSymmetryActions(QMenu* menu, EditorModel& model) {
    QMenu* kinds = menu->addMenu(QObject::tr("&Symmetry"));
    kinds->menuAction()->setObjectName("symmetry");
    auto* group = new QActionGroup(kinds);
    for (const SymmetryInfo& info : kSymmetries) {
        group->addAction(Actions::addToggle(kinds, {"symmetry-" + qt(info.name), qt(info.label)}, false,
                                            [&](bool) { setSymmetry(model, info); }));
    }
    kinds->addSeparator();
    QAction* spares = kinds->addAction(QString());
    spares->setEnabled(false);
    QAction* alone = Actions::addToggle(
        menu,
        {"alone", "Next Edit Here &Only", "O",
         "Holds the symmetry and linked screens off for one edit or fix. So does Ctrl with any tool."},
        false, [&](bool on) { model.workspace().setHeldOff(on); });
    QObject::connect(&model, &EditorModel::toolChanged, alone,
                     [&model, alone] { alone->setChecked(model.workspace().isHeldOff()); });
    QMenu* sides = menu->addMenu(QObject::tr("&Mirror One Side"));
    sides->setObjectName("mirror-side");
    const auto refresh = [=, &model] {
        const Symmetry symmetry = model.map().settings.design.symmetry;
        group->actions()[static_cast<int>(symmetry)]->setChecked(true);
        spares->setText(qt(describeSpareNests(model.map())));
        spares->setVisible(!spares->text().isEmpty());
        alone->setEnabled(!Copies(model.map()).empty());
        sides->setEnabled(symmetry != Symmetry::None);
        sides->clear();
        for (const Flip side : sidesOf(symmetry)) {
            const std::string name(sideName(symmetry, side));
            sides->addAction(QObject::tr("The %1…").arg(qt(capitalised(name))), [&model, side, name] {
                model.workspace().release();
                const Patch patch = mirroringSide(model.map(), side);
                propose(model, "Mirror the " + name, patch);
                emit model.said(patch.empty() ? QObject::tr("The sides agree already.")
                                              : qt(describeSpareNests(model.map())));
            });
        }
    };
    QObject::connect(&model, &EditorModel::settingsChanged, menu, refresh);
    refresh();
}

void linkScreens(EditorModel& model, Flip flip) {
    model.workspace().release();
    const std::vector<Screen> screens = model.workspace().currentScreens();
    if (screens.size() < 2) {
        emit model.said(
            QObject::tr("First click the original with the Screen tool (S), and Shift+click its copies."));
        return;
    }
    const std::optional<Screen> first = model.workspace().marks().firstScreen;
    const Screen original = first && std::ranges::binary_search(screens, *first) ? *first : screens.front();
    model.edit("Link " + counted(screens.size(), "screen"),
               linkingScreens(model.map(), original, screens, flip));
    emit model.said(QObject::tr("They are now copies of %1. Each keeps its own doors.")
                        .arg(qt(model.map().nameOf(original))));
}

void addLinkActions(QMenu* menu, EditorModel& model) {
    QMenu* link = menu->addMenu(QObject::tr("&Link Screens"));
    constexpr std::array kTitles{"As &Plain Copies", "Flipped &Horizontally", "Flipped &Vertically",
                                 "&Turned Half Round"};
    for (const FlipInfo& info : kFlips) {
        Actions::add(
            link,
            {"link-" + qt(info.name), kTitles[static_cast<std::size_t>(info.flip)],
             info.flip == Flip::None ? "Shift+L" : "",
             "Makes the selected screens copies of the first, so that editing the inside of one edits all"},
            [&] { linkScreens(model, info.flip); });
    }
    QAction* unlink = Actions::add(
        menu, {"unlink-screens", "&Unlink Screens", {}, "The selected screens keep what they hold"}, [&] {
            model.workspace().release();
            const Patch patch = unlinkingScreens(model.map(), model.workspace().currentScreens());
            model.edit("Unlink screens", patch);
            emit model.said(patch.empty() ? QObject::tr("No linked screen is selected.") : QString());
        });
    const auto refresh = [=, &model] {
        for (QAction* action : link->actions() + QList{link->menuAction()}) {
            action->setEnabled(canLinkScreens(model.map()));
        }
        unlink->setEnabled(!model.map().settings.design.linkedScreens.empty());
    };
    QObject::connect(&model, &EditorModel::settingsChanged, menu, refresh);
    refresh();
}

/// The selected nests or, if none is, those that pass the test.
std::vector<EntityId> nestsToEdit(const EditorModel& model, const std::function<bool(Cell)>& test) {
    std::vector<EntityId> nests = model.workspace().selectedNests();
    if (nests.empty()) {
        for (const auto& [id, nest] : numbered(model.map().entities, EntityType::Nest)) {
            if (test(nest.cell())) {
                nests.push_back(id);
            }
        }
    }
    return nests;
}

void spreadNests(EditorModel& model) {
    model.workspace().release();
    if (model.workspace().chosenDistrict() == nullptr) {
        emit model.said(QObject::tr("First choose a district, in the Districts tab."));
        return;
    }
    const std::string name = model.workspace().chosenDistrict()->name;
    const DistrictId id = model.workspace().settings().district;
    const std::vector<EntityId> nests =
        nestsToEdit(model, [&](Cell cell) { return model.map().districts[cell] == id; });
    Patch patch;
    if (!runModalJob(QObject::tr("Spreading nests…"), [&, baked = model.workspace().bakedForFixing()](
                                                          const Progress& /*progress*/) {
            patch = spreadingNests(baked.map(), baked.reach(), nests, cellsOfDistricts(baked.map()).at(id));
        })) {
        return;
    }
    if (patch.empty()) {
        emit model.said(
            (nests.empty()
                 ? QObject::tr("%1 has no nests. Select some with the Starts and nests tool (M).")
                 : QObject::tr(
                       "No nest moved: they are spread already, or %1 has too little floor for them."))
                .arg(qt(name)));
    }
    model.edit("Spread nests over " + name, patch);
}

void moveNestsToFloor(EditorModel& model) {
    model.workspace().release();
    const Baker baked = model.workspace().bakedForFixing();
    const Patch patch = movingNestsToFloor(baked.map(), baked.reach(),
                                           nestsToEdit(model, [](Cell /*cell*/) { return true; }));
    emit model.said(patch.empty() ? QObject::tr("None of those nests is in a wall.") : QString());
    model.edit("Move nests out of walls", patch);
}

void addNestActions(QMenu* menu, EditorModel& model) {
    const QList<QAction*> actions{
        Actions::add(menu,
                     {"spread-nests", "Sp&read Nests over the District", "Shift+M",
                      "Spreads the selected nests, or else the district's own, evenly by walking distance"},
                     [&] { spreadNests(model); }),
        Actions::add(menu,
                     {"nests-to-floor", "Move Nests Out of &Walls", "Ctrl+M",
                      "Moves the selected nests, or else all, to the nearest floor"},
                     [&] { moveNestsToFloor(model); }),
        Actions::addToggle(menu,
                           {"copy-nests",
                            "&Copy Nests with a Selection",
                            {},
                            "The number of nests is fixed, so a copy takes the nearest"},
                           true, [&](bool on) {
                               ToolSettings settings = model.workspace().settings();
                               settings.copiesNests = on;
                               model.workspace().setSettings(settings);
                           })};
    const auto refresh = [actions, &model] {
        for (QAction* action : actions) {
            action->setVisible(model.map().profile.hasSwarm);
        }
    };
    QObject::connect(&model, &EditorModel::mapReplaced, menu, refresh);
    refresh();
}

} // namespace

void addDesignActions(Actions& actions, EditorModel& model) {
    QMenu* menu = actions.menu(Actions::Menu::Design);
    addSymmetryActions(menu, model);
    menu->addSeparator();
    addLinkActions(menu, model);
    menu->addSeparator();
    addNestActions(menu, model);
    menu->addSeparator();
}

} // namespace mapkiln
