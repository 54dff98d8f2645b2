#include "editor/ui/maps/map_views.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/maps/navigation.h"
#include "editor/ui/maps/overview.h"

#include <QMenu>
#include <QStackedWidget>

namespace mapkiln {

namespace {

/// A step that was undone or redone on another sheet would go unseen.
void showStep(EditorModel& model, std::size_t step) {
    const std::span<const History::Step> steps = model.document().history().steps();
    if (model.browser().showsAll() || step >= steps.size()) {
        return;
    }
    const std::vector<Cell> cells = cellsShownFor(steps[step].patch);
    if (!cells.empty() &&
        std::ranges::none_of(cells, [&](Cell cell) { return model.browser().shown().contains(cell); })) {
        lookAtCells(model, cells);
    }
}

} // namespace

QWidget* mapViews(Canvas* canvas, EditorModel& model, const Actions& actions) {
    auto* views = new QStackedWidget;
    views->addWidget(canvas);
    views->addWidget(new Overview(model));

    QMenu* menu = actions.menu(Actions::Menu::View);
    menu->addSeparator();
    QAction* back = Actions::add(
        menu, {"back", "&Back", "Alt+Left", "Goes back through the last warp, or to the last map"},
        [&model] { goBack(model); });
    QAction* overview = Actions::addToggle(
        menu,
        {"overview", "O&verview of the Maps", "Ctrl+Shift+P", "Draws the maps as a graph of their warps"},
        false, [](bool) {});
    QAction* all = Actions::addToggle(
        menu,
        {"all-maps",
         "&All Maps at Once",
         {},
         "Shows the maps side by side, so that a warp can be dragged from one to another"},
        false, [&model](bool on) { model.browse([&](Browser& browser) { browser.setShowsAll(on); }); });

    QObject::connect(overview, &QAction::toggled, views,
                     [views](bool on) { views->setCurrentIndex(on ? 1 : 0); });
    QObject::connect(&model, &EditorModel::lookRequested, views, [overview] { overview->setChecked(false); });
    QObject::connect(actions["undo"], &QAction::triggered, views,
                     [&model] { showStep(model, model.document().history().position()); });
    QObject::connect(actions["redo"], &QAction::triggered, views,
                     [&model] { showStep(model, model.document().history().position() - 1); });
    const auto followBrowser = [&model, back, overview, all] {
        const bool hasLevels = model.map().settings.packing.levels().size() > 1;
        back->setEnabled(model.browser().canGoBack());
        overview->setChecked(overview->isChecked() && hasLevels);
        back->setVisible(hasLevels);
        overview->setVisible(hasLevels);
        all->setVisible(model.browser().hasSheets());
    };
    QObject::connect(&model, &EditorModel::browsed, views, followBrowser);
    followBrowser();
    return views;
}

} // namespace mapkiln
