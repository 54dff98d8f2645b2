#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/maps/navigation.h"
#include "editor/ui/menus/menus.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace mapkiln {

void addViewActions(Actions& actions, EditorModel& model, Canvas& canvas) {
    QMenu* menu = actions.menu(Actions::Menu::View);
    Actions::add(menu, {"zoom-in", "Zoom &In", "Ctrl++; Ctrl+="}, [&] { canvas.zoomBy(1.5); });
    Actions::add(menu, {"zoom-out", "Zoom &Out", "Ctrl+-"}, [&] { canvas.zoomBy(1 / 1.5); });
    Actions::add(menu, {"zoom-fit", "&Whole World", "Ctrl+0"}, [&] { canvas.showWholeWorld(); });
    Actions::addToggle(menu,
                       {"grid", "Cell &Grid", "Ctrl+G", "Shows grid lines between cells when zoomed in"},
                       true, [&](bool on) { canvas.setShowsCells(on); });
    Actions::addToggle(
        menu,
        {"bodies", "Playtest on the &Canvas", "F9", "Shows the tanks, the swarm and the routes as they move"},
        false, [&](bool on) { canvas.setShowsBodies(on); });
    Actions::addToggle(
        menu,
        {"tile-art", "The Game's Own T&iles", "Ctrl+U", "Shows a Tiled or LDtk map's tiles under its walls"},
        true, [&](bool on) { model.setShowsTileArt(on); });
    Actions::addToggle(menu,
                       {"show-paint", "Paint on the Canvas", "Ctrl+Shift+U",
                        "Colours each painted cell as it looks from above"},
                       true, [&](bool on) { model.setShowsPaint(on); });
    Actions::add(menu, {"go-to", "Go &To…", "Ctrl+L", "Jumps to a screen or a cell by its coordinates"}, [&] {
        if (const std::optional<CellRect> cells =
                askWhereToGo(&canvas, model.map().geometry(), model.browser().level())) {
            showSheetOf(model, cells->origin);
            model.workspace().select(Piece::of(model.map(), *cells));
            canvas.lookAt(*cells);
        }
    });

    menu->addSeparator();
    auto* links = new QActionGroup(menu);
    links->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addLink = [&](const Actions::Spec& spec, EditorModel::ViewLink link) {
        links->addAction(Actions::addToggle(menu, spec, false, [&, link](bool on) {
            model.setViewLink(on ? link : EditorModel::ViewLink::None);
            emit model.viewChanged(canvas.viewport().visibleCells());
        }));
    };
    addLink({"canvas-follows", "Canvas Follows the Playtest", "Ctrl+K"},
            EditorModel::ViewLink::CanvasFollows);
    addLink({"playtest-follows", "Playtest Follows the Canvas", "Ctrl+Shift+K"},
            EditorModel::ViewLink::PlaytestFollows);
    menu->addSeparator();

    auto* overlays = new QActionGroup(menu);
    overlays->addAction(
        Actions::addToggle(menu,
                           {"overlay-none", "Findings", "1",
                            "Errors are red, warnings are amber, and protected cells are violet"},
                           true, [&](bool) { model.setOverlay(nullptr); }));
    for (const Overlay& overlay : allOverlays()) {
        const QString key = QString::number((overlays->actions().size() + 1) % 10);
        overlays->addAction(Actions::addToggle(
            menu, {"overlay-" + qt(overlay.name), qt(overlay.title), key, qt(overlay.help)}, false,
            [&](bool) { model.setOverlay(&overlay); }));
    }

    overlays->addAction(Actions::addToggle(
        menu, {"overlay-plain", "None", "`", "The walls and what stands among them, with nothing laid over"},
        false, [&](bool) { model.setPlain(); }));
    const auto followProfile = [&model, needs = actions["overlay-needs"],
                                findings = actions["overlay-none"]] {
        const bool hasDungeons = model.map().profile.player == Player::Walker;
        if (!hasDungeons && needs->isChecked()) {
            findings->trigger();
        }
        needs->setVisible(hasDungeons);
    };
    QObject::connect(&model, &EditorModel::mapReplaced, menu, followProfile);
    followProfile();
    QObject::connect(actions["tool-district"], &QAction::triggered, menu, [&] {
        if (model.isPlain()) {
            actions["overlay-none"]->trigger();
        }
    });

    // Heights and protected cells can each be seen under only one overlay.
    QObject::connect(actions["tool-height"], &QAction::triggered, actions["overlay-heights"],
                     &QAction::trigger);
    QObject::connect(actions["tool-protect"], &QAction::triggered, actions["overlay-none"],
                     &QAction::trigger);

    menu->addSeparator();
    Actions::addToggle(
        menu,
        {"territory", "Territory", "Ctrl+T", "Shows the teams' paint in the playtest and on the canvas"},
        false, [&](bool on) { model.setShowsTerritory(on); });
    Actions::addToggle(menu, {"light", "&Light Palette"}, currentTheme() == Theme::Light, [](bool on) {
        applyTheme(on ? Theme::Light : Theme::Dark);
        QSettings().setValue("light", on);
    });
}

} // namespace mapkiln
