#include "editor/ui/playtest/play_pane.h"

#include "bake/overlays/entity_colours.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/captions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/playtest/hud.h"
#include "editor/ui/playtest/play_controls.h"
#include "preview/scene/diagnostics.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolBar>

#include <utility>

namespace mapkiln {

namespace {

QString describeTool(const Workspace& workspace) {
    return (qt(workspace.tool().title) + "\n" + toolNote(workspace)).trimmed();
}

QString describeWalker(const Game& game, const Packing& packing) {
    const std::optional<Walker>& walker = game.walker();
    const PackedLevel* level =
        walker && packing.levels().size() > 1 ? packing.levelAt(cellOf(walker->feet)) : nullptr;
    return ((level != nullptr ? qt(level->name()) + "\n" : "") +
            (walker && walker->player ? qt(toString(*walker->player)) : ""))
        .trimmed();
}

} // namespace

PlayPane::PlayPane(EditorModel& model, Actions& actions)
    : model_(model), views_(new QStackedLayout), flat_(new ScreenWidget(model, view_)),
      input_(model, view_, *this, *flat_) {
    setObjectName("play-pane");
    setFocusPolicy(Qt::StrongFocus);
    addPlayActions(actions, model, view_, *this, [this] { return input_.pointedCell(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(QMargins() + kFocusBorderWidth);
    layout->setSpacing(0);
    layout->addWidget(playToolBar(actions, model));
    layout->addWidget(tools_ = toolsToolBar(actions));
    tools_->setObjectName("play-tools");
    tools_->setIconSize({20, 20});
    tools_->hide();
    layout->addLayout(views_, 1);
    layout->addWidget(playStatusRows(actions, model));
    views_->addWidget(flat_);
    flat_->installEventFilter(&input_);
    flat_->installEventFilter(this);
    makeScene();
    actions["flat"]->setEnabled(scene_ != nullptr);

    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(16);
    connect(&frameTimer_, &QTimer::timeout, this, &PlayPane::onFrameTimer);
    connect(&model, &EditorModel::played, this, &PlayPane::invalidate);
    connect(&model, &EditorModel::artChanged, this, &PlayPane::invalidate);
    connect(&model, &EditorModel::drawingChanged, flat_, qOverload<>(&QWidget::update));
    connect(&model, &EditorModel::highlightChanged, this, &PlayPane::invalidate);
    connect(&model, &EditorModel::toolChanged, this, [this] {
        if (view_.paints) {
            invalidate();
        }
    });
    // A pane in a window of its own needs the tools' keys, and choosing a tool there means painting there.
    addActions(actions.menu(Actions::Menu::Tools)->actions());
    for (const QAction* tool : tools_->actions()) {
        connect(tool, &QAction::triggered, this, [this] {
            if (tools_->isVisible() && isActiveWindow()) {
                view_.paints = true;
                emit view_.changed();
            }
        });
    }
    connect(&model, &EditorModel::mapReplaced, this, &PlayPane::followMap);
    connect(&model, &EditorModel::viewChanged, this, &PlayPane::followCanvas);
    connect(&view_, &PlayView::changed, this, &PlayPane::invalidate);
    connect(&view_, &PlayView::restarted, this, &PlayPane::followRestart);
    connect(&model, &EditorModel::walkBegan, this, [this] {
        lookAtStart();
        view_.rig.follow(Subject{});
        emit view_.changed();
    });
    connect(&view_, &PlayView::frameRequested, this, &PlayPane::frameSubject);
    followMap();
}

PlayPane::~PlayPane() {
    // They refer to members, which would be destroyed before them.
    removeEventFilter(&input_);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayPane::setShowsTools(bool shows) {
    tools_->setVisible(shows);
}

void PlayPane::makeScene() {
    std::optional<QString> failure = SceneView::whyUnavailable();
    std::unique_ptr<SceneView> scene = failure ? nullptr : std::make_unique<SceneView>();
    if (failure = scene ? scene->whyBroken() : failure; failure) {
        flat_->setNote(tr("No 3-D: %1").arg(*failure));
        return;
    }
    scene_ = scene.release();
    // Keys stay with this widget, where the window's shortcuts and ours are sorted out.
    scene_->setFlag(Qt::WindowDoesNotAcceptFocus);
    scene_->installEventFilter(&input_);
    scene_->installEventFilter(this);
    views_->addWidget(createWindowContainer(scene_));
    connect(scene_, &SceneView::drawn, this, [this](SceneView::Duration time) {
        view_.stats.renderMilliseconds = time.count();
        if (model_.playtest().isRunning()) {
            quality_.record(time, view_.stats.cost.triangles);
        }
        emit view_.statsChanged();
    });
}

void PlayPane::followMap() {
    view_.sheet = model_.walkersSheet();
    view_.isFlat = scene_ == nullptr || model_.map().profile.firstView == FirstView::OneScreen;
    if (std::exchange(profileName_, model_.map().profile.name) != model_.map().profile.name) {
        view_.settings.look = firstLookFor(model_.map().profile);
    }
    lookAtStart();
}

void PlayPane::lookAtStart() {
    const World& world = model_.playtest().game().world();
    view_.rig.frame(world.geometry().cellsOf(world.geometry().screenOf(world.setup.starts.front().cell)));
    view_.screen = {};
    view_.screen.update(world.geometry(), centreOf(world.setup.starts.front().cell), {}, false);
    framed_ = Point{view_.rig.camera().target.x, view_.rig.camera().target.y, view_.rig.camera().distance};
    emit view_.changed();
}

void PlayPane::followRestart() {
    const CameraRig before = view_.rig;
    lookAtStart();
    if (before.subject()) {
        view_.rig = before;
        view_.rig.follow(before.subject());
        emit view_.changed();
    }
}

void PlayPane::followCanvas(CellRect visibleCells) {
    const Geometry& geometry = model_.map().geometry();
    if (const std::optional<Cell> centre = geometry.locate(visibleCells.centre());
        centre && model_.viewLink() == EditorModel::ViewLink::PlaytestFollows) {
        view_.rig.lookAt(pointOf(centreOf(*centre)));
        view_.screen.pick(geometry.screenOf(*centre));
        emit view_.changed();
    }
}

void PlayPane::frameSubject() {
    const Game& game = model_.playtest().game();
    const std::optional<TankNumber> tank = selectedTank(game.tanks());
    const Subject subject = tank ? Subject{tank} : view_.subjectIn(game);
    view_.rig.frame(CellRect::around({}, 4));
    view_.rig.follow(subject);
    view_.screen.resumeFollowing();
    emit view_.changed();
}

void PlayPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

void PlayPane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFocusBorder(painter, *this);
}

void PlayPane::invalidate() {
    views_->setCurrentIndex(view_.isFlat ? 0 : 1);
    isStale_ = true;
    if (!frameTimer_.isActive()) {
        clock_.start();
        frameTimer_.start();
    }
}

void PlayPane::onFrameTimer() {
    const std::chrono::nanoseconds elapsed(clock_.nsecsElapsed());
    clock_.start();
    Playtest& playtest = model_.playtest();
    if (playtest.advance(elapsed) > 0) {
        emit model_.played();
    }
    const bool wasSliding = view_.screen.isSliding();
    view_.screen.update(model_.map().geometry(), view_.subjectIn(playtest.game()).positionIn(playtest.game()),
                        elapsed, view_.slides);
    isStale_ = isStale_ || wasSliding || view_.screen.isSliding() ||
               (playtest.isRunning() && view_.settings.interpolates);
    const bool isSeen = view_.isFlat ? flat_->isVisible() : scene_->isExposed();
    // Painting on the canvas has priority, so a paused view redraws only a few times a second.
    constexpr int kRedrawIntervalWhilePainting = 250;
    const bool isThrottled = model_.workspace().isDragging() && !hasFocus() && !playtest.isRunning() &&
                             sinceDrawn_.isValid() && !sinceDrawn_.hasExpired(kRedrawIntervalWhilePainting);
    if (isStale_ && isSeen && !isThrottled && !isDiagnosing_ && (view_.isFlat || !scene_->isBusy())) {
        draw();
    }
    if (!playtest.isRunning() && !view_.screen.isSliding() && !(isStale_ && isSeen)) {
        frameTimer_.stop();
    }
}

std::vector<CellMark> PlayPane::marksOver(std::span<const Cell> pointed) const {
    std::vector<CellMark> marks;
    const auto add = [&](std::span<const Cell> cells, Colour colour) {
        for (const Cell cell : cells) {
            marks.push_back({cell, colour});
        }
    };
    const std::optional<Walker>& walker = model_.playtest().game().walker();
    for (EntityIndex index = 0; walker && walker->player && index < walker->player->rules().count();
         ++index) {
        if (const Entity& entity = walker->player->rules()[index]; !walker->player->isOutOfTheWay(index)) {
            add(entity.cells, entityColour(entity));
        }
    }
    // The most severe finding comes first, and is drawn last.
    std::vector<const Finding*> findings =
        view_.showsFindings ? model_.problems().marked() : std::vector<const Finding*>{};
    std::reverse(findings.begin(), findings.end());
    for (const Finding* finding : findings) {
        if (!finding->accepted) {
            add(finding->cells,
                (finding->severity == Severity::Error ? kErrorColour : kWarningColour).withAlpha(170));
        }
    }
    add(model_.highlight().cells, mapColours().accent);
    add(pointed, Colour::hex(0xFFFFFF));
    return marks;
}

void PlayPane::draw() {
    const Playtest& playtest = model_.playtest();
    const auto began = std::chrono::steady_clock::now();
    isStale_ = false;
    sinceDrawn_.start();
    view_.sheet = model_.walkersSheet();
    view_.rig.update(playtest.game(), view_.settings.interpolates ? playtest.motion() : Motion{});
    const QPolygonF footprint = view_.footprint(model_.map().geometry());
    const QPointF middle = footprint.boundingRect().center();
    model_.setPlaytestView(view_.isFlat ? Point{middle.x(), middle.y(), 0} : view_.rig.camera().target,
                           footprint);

    constexpr std::size_t kMaxMarked = std::size_t{kMaxSide} * kMaxSide;
    std::vector<Cell> marked = view_.paints ? model_.workspace().plan().footprint : std::vector<Cell>{};
    marked.resize(std::min(marked.size(), kMaxMarked));
    const std::optional<Cell> pointed = input_.pointedCell();
    if (pointed) {
        marked.push_back(*pointed);
    }
    const Grid<Colour> floorTint = model_.floorTint();
    QList<HudImage> hudImages =
        Hud(view_, playtest.game(), views_->currentWidget()->size())
            .hudImages(devicePixelRatio(), input_.heldButtons(), floorTint,
                       view_.paints ? describeTool(model_.workspace())
                                    : describeWalker(playtest.game(), model_.map().settings.packing));
    if (view_.isFlat) {
        flat_->showFrame(std::move(hudImages), std::move(marked));
        return;
    }
    // A still picture can afford every pixel and triangle.
    const bool adapts = view_.settings.adaptsQuality && !view_.settings.fullQuality && playtest.isRunning();
    view_.stats.scale = adapts ? quality_.scale() : 1;
    view_.stats.detail = adapts ? quality_.detail() : 1;
    // The game does not draw high ground.
    const bool showsFloorTint = view_.settings.look == Look::Daylight || model_.showsTerritory();
    const Frame frame = builder_.build({playtest.game(),
                                        view_.rig.camera(),
                                        model_.library(),
                                        view_.settings,
                                        {view_.stats.detail, view_.settings.fullQuality},
                                        playtest.motion(),
                                        pointed,
                                        marksOver(marked),
                                        showsFloorTint ? &floorTint : nullptr,
                                        true,
                                        model_.paint()});
    view_.stats.cost = costOf(frame);
    view_.stats.buildMilliseconds = SceneView::Duration(std::chrono::steady_clock::now() - began).count();
    scene_->showFrame(frame, view_.stats.scale, hudImages);
}

void PlayPane::paintInto(QPixmap& window) {
    if (!view_.isFlat && isVisible()) {
        draw();
        const QWidget* host = views_->currentWidget();
        QPainter(&window).drawImage(QRect(host->mapTo(this->window(), QPoint()), host->size()),
                                    scene_->grabWindow());
    }
}

QString PlayPane::diagnose() {
    if (view_.isFlat || !scene_->isExposed()) {
        return {};
    }
    model_.playtest().setRunning(false);
    const Game still = model_.playtest().game();
    isDiagnosing_ = true;
    QString report = runDiagnostics(*scene_, {.game = still,
                                              .camera = view_.rig.camera(),
                                              .library = model_.library(),
                                              .settings = view_.settings,
                                              .paint = model_.paint()});
    isDiagnosing_ = false;
    emit model_.played();
    return report;
}

bool PlayPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == scene_ && event->type() == QEvent::Resize) {
        const Camera& camera = view_.rig.camera();
        const bool isUnmoved = framed_ && framed_->x == camera.target.x && framed_->y == camera.target.y &&
                               framed_->z == camera.distance && !view_.rig.subject();
        view_.rig.lens().viewport = {std::max(scene_->width(), 1), std::max(scene_->height(), 1)};
        if (isUnmoved) {
            lookAtStart();
        }
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Expose || event->type() == QEvent::Show) {
        isStale_ = true;
        QTimer::singleShot(0, this, &PlayPane::invalidate);
    }
    return false;
}

} // namespace mapkiln
