#include "editor/ui/main_window.h"

#include "bake/edits/generate/generator.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/minimap.h"
#include "editor/ui/game/game_panel.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/maps/map_views.h"
#include "editor/ui/maps/maps_panel.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/panels/design_panels.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/panels/problems_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include <utility>

namespace mapkiln {

namespace {

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace

MainWindow::MainWindow()
    : model_(generateMap(kTankCombat, kTankCombat.geometry, 1)), actions_(*menuBar()), files_(model_, *this),
      recovery_(model_, *this), artWatch_(model_), canvas_(new Canvas(model_)) {
    setWindowIcon(QIcon(":/look/mapkiln.svg"));
    setAcceptDrops(true);
    resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
    addFileActions(actions_, files_, *this);
    addEditActions(actions_, model_);
    addStampActions(actions_, model_, *this);
    addToolActions(actions_, model_);
    addScreenActions(actions_, model_);
    addDesignActions(actions_, model_);
    addViewActions(actions_, model_, *canvas_);
    setCentralWidget(mapViews(canvas_, model_, actions_));
    addHelpActions(actions_, *this);
    addToolBar(mainToolBar(model_, actions_));
    addToolBar(Qt::LeftToolBarArea, toolsToolBar(actions_));
    setStatusBar(statusLine(model_));
    addPanels();
    canvas_->installEventFilter(this);
    passOnWheelAndUndo(*this);
    leaveFieldsOnEnter(*this, *canvas_);
    connect(&model_, &EditorModel::mapReplaced, canvas_, qOverload<>(&QWidget::setFocus));
    connect(&model_, &EditorModel::documentChanged, this, &MainWindow::showTitle);
    showTitle();
    canvas_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the model, which as a member would be destroyed before them.
    model_.blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::addPanels() {
    QMenu* menu = actions_.menu(Actions::Menu::View)->addMenu(tr("&Panels"));
    const auto dock = [&](const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* holder = new QDockWidget(title, this);
        holder->setObjectName(QString(id) + "-dock");
        holder->setWidget(panel);
        // Otherwise every change in a panel repaints the dock behind it, title and all.
        panel->setAutoFillBackground(true);
        addDockWidget(area, holder);
        menu->addAction(holder->toggleViewAction());
        return holder;
    };
    QDockWidget* minimap = dock("minimap", tr("World"), new Minimap(model_), Qt::LeftDockWidgetArea);
    QDockWidget* overlays = dock("overlays", tr("Overlay"), overlaysPanel(actions_), Qt::LeftDockWidgetArea);
    QDockWidget* districts =
        dock("districts", tr("Districts"), districtsPanel(model_, actions_), Qt::LeftDockWidgetArea);
    tabifyDockWidget(overlays, districts);
    tabifyDockWidget(overlays,
                     dock("stamps", tr("Stamps"), stampsPanel(model_, actions_), Qt::LeftDockWidgetArea));
    QDockWidget* maps = dock("maps", tr("Maps"), mapsPanel(model_, actions_), Qt::LeftDockWidgetArea);
    tabifyDockWidget(overlays, maps);
    overlays->raise();
    showForLevels(*maps);
    connect(actions_["tool-district"], &QAction::triggered, districts,
            [districts] { bringForward(*districts); });
    QDockWidget* history = dock("history", tr("History"), historyPanel(model_), Qt::LeftDockWidgetArea);
    QDockWidget* paint = dock("paint", tr("Paint"), paintPanel(model_), Qt::LeftDockWidgetArea);
    tabifyDockWidget(history, paint);
    connect(&model_, &EditorModel::toolChanged, paint, [this, paint, was = false]() mutable {
        if (!std::exchange(was, model_.workspace().paintsTown()) && was) {
            bringForward(*paint);
        }
    });
    playPane_ = new PlayPane(model_, actions_);
    QDockWidget* play = dock("playtest", tr("Playtest"), playPane_, Qt::RightDockWidgetArea);
    connect(play, &QDockWidget::topLevelChanged, playPane_, &PlayPane::setShowsTools);
    QDockWidget* problems = dock("problems", tr("Problems"), new ProblemsPanel(model_, actions_["fix-all"]),
                                 Qt::RightDockWidgetArea);
    QDockWidget* locks = dock("locks", tr("Locks"), locksPanel(model_, actions_), Qt::RightDockWidgetArea);
    tabifyDockWidget(problems, locks);
    QDockWidget* entity = dock("entity", tr("Entity"), entityPanel(model_), Qt::LeftDockWidgetArea);
    tabifyDockWidget(history, entity);
    showForDungeons(*entity, *locks);
    history->raise();
    tabifyDockWidget(problems, dock("doors", tr("Doors"), doorsPanel(model_), Qt::RightDockWidgetArea));
    tabifyDockWidget(problems, dock("budget", tr("Budget"), budgetPanel(model_), Qt::RightDockWidgetArea));
    tabifyDockWidget(problems, dock("setup", tr("Tunables"), settingsPanel(model_), Qt::RightDockWidgetArea));
    tabifyDockWidget(problems,
                     dock("score", tr("Score"), scorePanel(model_, actions_), Qt::RightDockWidgetArea));
    tabifyDockWidget(problems, dock("view", tr("View"), viewPanel(model_, playPane_->view(), actions_),
                                    Qt::RightDockWidgetArea));
    tabifyDockWidget(problems, dock("meshes", tr("Meshes"), meshPanel(model_), Qt::RightDockWidgetArea));
    QDockWidget* frames =
        dock("profile", tr("Frames"), frameStatsPanel(model_, *playPane_), Qt::RightDockWidgetArea);
    tabifyDockWidget(problems, frames);
    // One more tab would not fit a small screen.
    frames->hide();
    QDockWidget* reference =
        dock("reference", tr("Reference"), referencePanel(model_), Qt::RightDockWidgetArea);
    tabifyDockWidget(problems, reference);
    reference->hide();
    actions_.add(Actions::Menu::Design,
                 {"reference", "Reference &Picture…", {}, "Lays a sketch or a plan under the map"},
                 [reference] { bringForward(*reference); });
    problems->raise();
    auto* gamePanel = new GamePanel(model_, files_, actions_);
    QDockWidget* game = dock("game", tr("Game"), gamePanel, Qt::BottomDockWidgetArea);
    game->hide();
    connect(gamePanel, &GamePanel::wantsShowing, game, [game] { bringForward(*game); });
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({minimap, play}, {215, std::max(width() * 3 / 10, 470)}, Qt::Horizontal);
    resizeDocks({minimap, overlays, history}, {175, 350, std::max(height() - 620, 60)}, Qt::Vertical);
    resizeDocks({play, problems}, {height() * 51 / 100, height() * 36 / 100}, Qt::Vertical);

    menu->addSeparator();
    Actions::add(menu, {"reset-layout", "&Reset Layout"},
                 [this, first = saveState()] { restoreState(first); });
}

void MainWindow::showForDungeons(QDockWidget& entity, QDockWidget& locks) {
    const auto followProfile = [this, &entity, &locks] {
        for (QDockWidget* dock : {&entity, &locks}) {
            dock->setVisible(model_.map().profile.player == Player::Walker);
        }
    };
    connect(&model_, &EditorModel::mapReplaced, this, followProfile);
    followProfile();
    connect(&model_, &EditorModel::toolChanged, &entity,
            [this, &entity, shown = std::optional<EntityId>()]() mutable {
                if (const auto& selected = model_.workspace().marks().entity;
                    std::exchange(shown, selected) != selected && selected) {
                    bringForward(entity);
                }
            });
}

void MainWindow::showForLevels(QDockWidget& maps) {
    QAction* find = actions_.add(
        Actions::Menu::View,
        {"find-map", "&Find a Map…", "Ctrl+P", "Goes to one of a game's maps by its name"}, [&maps] {
            bringForward(maps);
            maps.widget()->setFocus(Qt::ShortcutFocusReason);
        });
    const auto followLevels = [this, &maps, find] {
        if (model_.map().settings.packing.levels().size() < 2) {
            maps.hide();
            find->setVisible(false);
        } else if (!find->isVisible()) {
            bringForward(maps);
            find->setVisible(true);
        }
    };
    connect(&model_, &EditorModel::settingsChanged, this, followLevels);
    followLevels();
}

void MainWindow::showTitle() {
    setWindowTitle(files_.name().replace("[*]", "[*][*]") + "[*] – Mapkiln");
    // Each call is a message to the window system.
    if (isWindowModified() != model_.document().isModified()) {
        setWindowModified(model_.document().isModified());
    }
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("window").toByteArray()) &&
        height() == screen()->availableSize().height()) {
        // The window's frame would push the status bar off a small screen.
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value("panels").toByteArray());
}

QPixmap MainWindow::screenshot() {
    artWatch_.wait();
    tileArtWatch_.wait();
    QPixmap picture = grab();
    playPane_->paintInto(picture);
    return picture;
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // Whoever comes back to the map and presses D wants a door, and a click to take the keys would paint.
    if (watched == canvas_ && event->type() == QEvent::Enter && playPane_->hasFocus()) {
        canvas_->setFocus();
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    if (event->isAccepted()) {
        recovery_.discardOnExit();
        QSettings settings;
        settings.setValue("window", saveGeometry());
        settings.setValue("panels", saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Deferred, so that a question about unsaved edits does not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, path = pathFromQString(event->mimeData()->urls().value(0).toLocalFile())] {
                           files_.open(path);
                       });
    event->acceptProposedAction();
}

} // namespace mapkiln
