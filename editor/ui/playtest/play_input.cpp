#include "editor/ui/playtest/play_input.h"

#include "editor/ui/playtest/hud.h"
#include "preview/frame/picking.h"

#include <QApplication>

#include <cmath>
#include <utility>

namespace mapkiln {

namespace {

Pointer pointerAt(Cell cell, bool erases, const QMouseEvent& event) {
    return {cell, erases, event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

} // namespace

PlayInput::PlayInput(EditorModel& model, PlayView& view, QWidget& pane, const ScreenWidget& flat)
    : model_(model), view_(view), pane_(pane), flat_(flat) {
    pane.installEventFilter(this);
}

QSize PlayInput::viewSize() const {
    return view_.isFlat ? flat_.size()
                        : QSize(view_.rig.camera().viewport.width, view_.rig.camera().viewport.height);
}

std::optional<Cell> PlayInput::pointedCell() const {
    if (!mouse_) {
        return std::nullopt;
    }
    if (!view_.isFlat) {
        // A stroke picks against the floor only. Otherwise each new wall would be hit next, extending the
        // stroke.
        const bool picksFloor = gesture_ == Gesture::Paint
                                    ? !model_.workspace().pointer()->erases
                                    : view_.paints && !QApplication::mouseButtons().testFlag(Qt::RightButton);
        const Workspace& workspace = model_.workspace();
        // Paint goes on what is seen.
        return picksFloor && !workspace.paintsTown() && workspace.tool().begin != beginEyedropper
                   ? floorAtPixel(model_.playtest().game(), view_.rig.camera(), view_.settings.look, *mouse_)
                   : cellAtPixel(model_.playtest().game(), view_.rig.camera(), model_.library()->town,
                                 view_.settings, *mouse_, model_.paint().get());
    }
    const std::optional<Point> point = flat_.pointAt(qt(*mouse_));
    return point ? std::optional(cellOf(positionOf(*point))) : std::nullopt;
}

void PlayInput::drive() {
    Playtest& playtest = model_.playtest();
    playtest.drive(heldButtons());
    if (heldButtons() != Buttons{}) {
        const std::optional<TankNumber> tank = selectedTank(playtest.game().tanks());
        view_.rig.followFromHere(
            {tank && playtest.game().tanks()[*tank].mode == TankMode::Manual ? tank : std::nullopt},
            playtest.game());
        view_.screen.resumeFollowing();
    }
    emit model_.played();
}

void PlayInput::click() {
    Playtest& playtest = model_.playtest();
    const Game& game = playtest.game();
    const std::optional<Cell> cell =
        pointedCell() ? game.world().geometry().locate(*pointedCell()) : std::nullopt;
    std::optional<TankNumber> tank =
        view_.isFlat ? std::nullopt : tankAtPixel(game, view_.rig.camera(), view_.settings.look, *mouse_);
    for (TankNumber number = 0; view_.isFlat && number < std::ssize(game.tanks()); ++number) {
        tank = game.tanks()[number].cell() == cell ? number : tank;
    }
    if (tank) {
        playtest.cycle(*tank);
        if (view_.isFlat) {
            view_.rig.follow(std::nullopt);
        }
    } else if (cell && playtest.send(*cell)) {
        view_.rig.followFromHere({selectedTank(game.tanks())}, game);
        view_.screen.resumeFollowing();
    }
    emit model_.played();
}

void PlayInput::lookAtMinimap() {
    const Game& game = model_.playtest().game();
    const std::optional<Point> point = Hud(view_, game, viewSize()).minimapAt(qt(*mouse_));
    const std::optional<CanonicalPosition> at =
        point ? canonical(game.world().geometry(), positionOf(*point)) : std::nullopt;
    if (at) {
        view_.isFlat ? view_.screen.pick(at->screen) : view_.rig.lookAt(*point);
    }
}

void PlayInput::press(const QMouseEvent& event) {
    pane_.activateWindow();
    pane_.setFocus();
    pressed_ = *mouse_;
    const Hud hud(view_, model_.playtest().game(), viewSize());
    const bool isRight = event.button() == Qt::RightButton;
    const bool isShifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<Compass> arrow = hud.arrowAt(event.position())) {
        gesture_ = Gesture::Pad;
        if (hud.padDrives()) {
            pad_ = buttonsToward(*arrow);
            drive();
        } else {
            view_.screen.pickToward(*arrow, model_.map().geometry());
        }
    } else if (hud.minimapAt(event.position())) {
        gesture_ = Gesture::Minimap;
        lookAtMinimap();
    } else if (event.button() == Qt::MiddleButton) {
        gesture_ = isShifted ? Gesture::Orbit : Gesture::Pan;
    } else if (const std::optional<Cell> cell = pointedCell(); view_.paints && cell) {
        model_.workspace().press(pointerAt(*cell, isRight, event));
        gesture_ = Gesture::Paint;
    } else {
        gesture_ = isRight || isShifted ? Gesture::Orbit : Gesture::Click;
    }
}

void PlayInput::move(const QMouseEvent& event, Pixel before) {
    if (gesture_ == Gesture::Click &&
        std::hypot(mouse_->x - pressed_.x, mouse_->y - pressed_.y) > QApplication::startDragDistance()) {
        gesture_ = Gesture::Pan;
        before = pressed_;
    }
    if (gesture_ == Gesture::Paint && !model_.workspace().isDragging()) {
        gesture_ = Gesture::None;
    }
    if (gesture_ == Gesture::Minimap) {
        lookAtMinimap();
    } else if (gesture_ == Gesture::Pan && !view_.isFlat) {
        view_.rig.drag(before, *mouse_);
    } else if (gesture_ == Gesture::Orbit && !view_.isFlat) {
        view_.rig.lens().orbit(before, *mouse_);
    } else if (const std::optional<Cell> cell = pointedCell(); cell && gesture_ == Gesture::Paint) {
        // The camera may have wrapped since the last move, but the stroke must stay continuous.
        const Cell last = model_.workspace().pointer()->cell;
        const Geometry& geometry = model_.map().geometry();
        const Offset offset =
            geometry.wraps ? geometry.delta(*geometry.locate(last), *geometry.locate(*cell)) : *cell - last;
        model_.workspace().move(pointerAt(last + offset, event.buttons().testFlag(Qt::RightButton), event));
    } else if (cell && view_.paints && gesture_ == Gesture::None) {
        model_.workspace().move(pointerAt(*cell, false, event));
    }
}

void PlayInput::release() {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    if (gesture == Gesture::Click) {
        click();
    } else if (gesture == Gesture::Paint) {
        model_.workspace().release();
    } else if (std::exchange(pad_, {}) != Buttons{}) {
        drive();
    }
}

void PlayInput::touch(const QTouchEvent& event) {
    const QLineF now(event.points()[0].position(), event.points()[1].position());
    const QLineF before(event.points()[0].lastPosition(), event.points()[1].lastPosition());
    gesture_ = Gesture::None;
    view_.rig.lens().orbit(pixelOf(before.center()), pixelOf(now.center()));
    view_.rig.zoom(std::max(now.length(), 1.0) / std::max(before.length(), 1.0), pixelOf(now.center()),
                   model_.map().geometry());
}

bool PlayInput::filterKeys(QEvent& event) {
    const bool isKey = event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress ||
                       event.type() == QEvent::KeyRelease;
    if (event.type() == QEvent::FocusOut && heldButtons() != Buttons{}) {
        keys_.releaseAll();
        drive();
    }
    if (!isKey) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(event);
    const bool frames = key.key() == Qt::Key_F && key.modifiers() == Qt::NoModifier;
    // While painting, the letters choose tools and the arrows still drive.
    const bool isToolKey = view_.paints && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z &&
                           event.type() != QEvent::KeyRelease;
    if (isToolKey || (!frames && !DriveKeys::handles(key))) {
        return false;
    }
    if (frames && event.type() == QEvent::KeyPress) {
        emit view_.frameRequested();
    } else if (!frames && event.type() != QEvent::ShortcutOverride) {
        keys_.follow(key);
        drive();
    }
    // Accepting it keeps the tool of the same letter from being chosen.
    event.accept();
    return true;
}

bool PlayInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &pane_) {
        return filterKeys(*event);
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        const Pixel before =
            std::exchange(mouse_, pixelOf(mouse->position())).value_or(pixelOf(mouse->position()));
        if (event->type() == QEvent::MouseMove) {
            move(*mouse, before);
        } else if (event->type() == QEvent::MouseButtonRelease) {
            release();
        } else if (event->type() == QEvent::MouseButtonPress || watched == &flat_) {
            // A widget gets a double click in place of the second press; a window gets both.
            press(*mouse);
        }
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        if (wheel->phase() != Qt::NoScrollPhase && !wheel->modifiers().testFlag(Qt::ControlModifier)) {
            view_.rig.lens().orbit({}, pixelOf(wheel->pixelDelta()));
        } else {
            view_.rig.zoom(std::pow(1.2, wheel->angleDelta().y() / 120.0), pixelOf(wheel->position()),
                           model_.map().geometry());
        }
    } else if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
               pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        view_.rig.zoom(1 + pinch->value(), pixelOf(pinch->position()), model_.map().geometry());
    } else if (const auto* fingers = dynamic_cast<QTouchEvent*>(event);
               fingers != nullptr && fingers->pointCount() == 2) {
        touch(*fingers);
    } else if (event->type() == QEvent::Leave) {
        mouse_.reset();
        if (view_.paints) {
            model_.workspace().leave();
        }
    } else {
        return false;
    }
    emit view_.changed();
    return event->type() != QEvent::Leave;
}

} // namespace mapkiln
