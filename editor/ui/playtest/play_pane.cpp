#include "editor/ui/playtest/play_pane.h"

#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"
#include "preview/frame/picking.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QToolBar>

#include <cmath>

namespace mapkiln {

PlayPane::PlayPane(EditorModel& model, Actions& actions) : model_(model), status_(hintLabel()) {
    setObjectName("play-pane");
    setFocusPolicy(Qt::StrongFocus);
    addActions(actions);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    for (const char* id : {"play", "step", "restart"}) {
        bar->addAction(actions[id]);
    }
    status_->setObjectName("play-status");

    bar->addWidget(status_);
    host_ = makeView();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(host_, 1);

    pulse_.setTimerType(Qt::PreciseTimer);
    pulse_.setInterval(16);
    connect(&pulse_, &QTimer::timeout, this, &PlayPane::pulse);
    connect(&model, &EditorModel::played, this, &PlayPane::followPlay);
    connect(&model, &EditorModel::mapReplaced, this, &PlayPane::lookAtStart);
    followPlay();
}

QWidget* PlayPane::makeView() {
    std::optional<QString> trouble = SceneView::whyUnavailable();
    if (!trouble) {
        auto view = std::make_unique<SceneView>();
        if (trouble = view->whyBroken(); !trouble) {
            view_ = view.release();
            // Keys stay with this widget, where the window's shortcuts and ours are sorted out.
            view_->setFlag(Qt::WindowDoesNotAcceptFocus);
            view_->installEventFilter(this);
            QWidget* container = createWindowContainer(view_);
            container->setMinimumSize(200, 120);
            return container;
        }
    }
    QLabel* label = noteLabel(tr("There is no 3-D view. %1 Everything else works.").arg(*trouble));
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void PlayPane::addActions(Actions& actions) {
    Playtest& playtest = model_.playtest();
    const auto add = [&](const Actions::Spec& spec, const std::function<void()>& order) {
        return actions.add(Actions::Menu::Play, spec, [this, order] {
            order();
            emit model_.played();
        });
    };
    play_ = add({"play", "&Play or Pause", "F5"}, [&] { playtest.setRunning(!playtest.isRunning()); });
    add({"step", "&Step One Tick", "F6"}, [&] { playtest.step(); });
    add({"restart", "&Restart", "Shift+F5"}, [&] {
        playtest.restart();
        lookAtStart();
    });
}

void PlayPane::lookAtStart() {
    const Geometry& geometry = model_.map().geometry();
    camera_.frame(geometry.cellsOf(geometry.screenOf(model_.map().setup.starts.front().cell)));
}

void PlayPane::followPlay() {
    const Game& game = model_.playtest().game();
    const std::optional<TankNumber> tank = selectedTank(game.tanks());
    play_->setIcon(icon(model_.playtest().isRunning() ? "pause" : "play"));
    status_->setText(tr("Tick %1   %2")
                         .arg(game.now())
                         .arg(tank ? qt(describeTank(game, *tank)) : tr("Click a tank, then a cell")));
    if (tank && follows_ && game.tanks()[*tank].body.buttons != Buttons{}) {
        camera_.target = pointOf(game.tanks()[*tank].body.position);
    }
    isStale_ = true;
    if (!pulse_.isActive()) {
        clock_.start();
        pulse_.start();
    }
}

void PlayPane::pulse() {
    const std::chrono::nanoseconds elapsed(clock_.nsecsElapsed());
    clock_.start();
    if (model_.playtest().advance(elapsed) > 0) {
        emit model_.played();
    }
    const bool isSeen = view_ != nullptr && view_->isExposed();
    if (isStale_ && isSeen && !view_->isBusy()) {
        const Game& game = model_.playtest().game();
        view_->showFrame(
            buildFrame(game, camera_, mouse_ ? cellAtPixel(game, camera_, *mouse_) : std::nullopt));
        isStale_ = false;
    }
    if (!model_.playtest().isRunning() && !(isStale_ && isSeen)) {
        pulse_.stop();
    }
}

void PlayPane::paintInto(QPixmap& window) {
    if (view_ != nullptr && host_->isVisible()) {
        view_->showFrame(buildFrame(model_.playtest().game(), camera_, {}));
        QPainter(&window).drawImage(QRect(host_->mapTo(this->window(), QPoint()), host_->size()),
                                    view_->grabWindow());
    }
}

void PlayPane::click(Pixel pixel) {
    Playtest& playtest = model_.playtest();
    if (const std::optional<TankNumber> tank = tankAtPixel(playtest.game(), camera_, pixel)) {
        playtest.cycle(*tank);
    } else if (const std::optional<Cell> cell = cellAtPixel(playtest.game(), camera_, pixel)) {
        follows_ = true;
        playtest.send(*cell);
    }
}

void PlayPane::followMouse(const QMouseEvent& event) {
    const Pixel now = pixelOf(event.position());
    const Pixel before = std::exchange(mouse_, now).value_or(now);
    if (event.type() == QEvent::MouseButtonPress) {
        setFocus();
        pressed_ = now;
        isPanning_ = false;
    } else if (pressed_ && event.type() == QEvent::MouseButtonRelease) {
        pressed_.reset();
        if (!isPanning_ && event.button() == Qt::LeftButton) {
            click(now);
        }
    } else if (pressed_ && (isPanning_ || std::hypot(now.x - pressed_->x, now.y - pressed_->y) >
                                              QApplication::startDragDistance())) {
        isPanning_ = true;
        follows_ = false;
        camera_.drag(before, now);
    }
}

bool PlayPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: followMouse(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        camera_.zoom(std::pow(1.2, wheel->angleDelta().y() / 120.0), pixelOf(wheel->position()));
        break;
    }
    case QEvent::Leave: mouse_.reset(); break;
    case QEvent::Resize:
        camera_.viewport = {view_->width(), view_->height()};
        if (model_.playtest().game().now() == 0) {
            lookAtStart();
        }
        break;
    case QEvent::Expose: break;
    default: return false;
    }
    emit model_.played();
    return false;
}

bool PlayPane::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress ||
                       event->type() == QEvent::KeyRelease;
    if (isKey && DriveKeys::handles(*static_cast<QKeyEvent*>(event))) {
        if (event->type() != QEvent::ShortcutOverride) {
            keys_.follow(*static_cast<QKeyEvent*>(event));
            follows_ = true;
            model_.playtest().drive(keys_.buttons());
            emit model_.played();
        }
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        keys_.releaseAll();
        model_.playtest().drive({});
    }
    return QWidget::event(event);
}

} // namespace mapkiln
