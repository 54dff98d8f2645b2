#include "editor/ui/canvas/canvas.h"

#include "editor/ui/canvas/proposal_bar.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/maps/navigation.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace mapkiln {

namespace {

/// For an event of Shift or Ctrl, whose own modifiers may or may not count that key.
Qt::KeyboardModifier modifierOf(const QKeyEvent& event) {
    return event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier;
}

} // namespace

Canvas::Canvas(EditorModel& model) : model_(model), maker_(model) {
    setObjectName("canvas");
    setAccessibleName(tr("Map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(280, 200);
    viewport_.setWorld(model_.browser().shown());
    addProposalBar(*this, model);

    for (const auto signal :
         {&EditorModel::toolChanged, &EditorModel::drawingChanged, &EditorModel::highlightChanged,
          &EditorModel::shownNamesChanged, &EditorModel::playtestViewChanged}) {
        connect(&model, signal, this, &Canvas::updateChanges);
    }
    connect(&model, &EditorModel::played, this, [this] {
        if (model_.showsTerritory()) {
            updateChanges();
        }
        if (showsBodies_) {
            update();
        }
    });
    connect(&model, &EditorModel::lookRequested, this, &Canvas::lookAt);
    connect(&model, &EditorModel::centreRequested, this, &Canvas::centreOn);
    connect(&model, &EditorModel::browsed, this, [this] {
        if (viewport_.world() != model_.browser().shown()) {
            showWholeWorld();
        }
    });
    updateCursor();
}

void Canvas::zoomBy(double factor) {
    viewport_.zoom(factor, mouse_.value_or(pixelOf(rect().center())));
    followView();
}

void Canvas::showWholeWorld() {
    viewport_.setWorld(model_.browser().shown());
    followView();
    fitsWorld_ = true;
}

void Canvas::centreOn(Point point) {
    viewport_.centreOn(point);
    followView();
}

void Canvas::setShowsCells(bool shows) {
    maker_.showsCells = shows;
    updateChanges();
}

void Canvas::setShowsBodies(bool shows) {
    showsBodies_ = shows;
    update();
}

void Canvas::lookAt(CellRect cells) {
    constexpr double kComfortableScale = 16;
    const CellRect sheet = viewport_.world();
    const bool isOneOfMany = !model_.browser().showsAll();
    if (isOneOfMany) {
        cells = cells.within(sheet);
    }
    // A small map is easier to know whole.
    if (cells.size == sheet.size || (isOneOfMany && fitsWorld_ && viewport_.scale() >= kComfortableScale)) {
        showWholeWorld();
        return;
    }
    viewport_.frame(cells, std::max(viewport_.scale(), kComfortableScale));
    followView();
}

void Canvas::followView() {
    fitsWorld_ = false;
    // Without the focus, the canvas would not hear of the release of a shortcut's Ctrl.
    point(hasFocus() ? QApplication::keyboardModifiers() : Qt::KeyboardModifiers());
    updateChanges();
    emit model_.viewChanged(viewport_.visibleCells());
}

Pointer Canvas::pointerWith(bool erases, Qt::KeyboardModifiers modifiers) const {
    constexpr double kSlackInPixels = 9;
    return {viewport_.cellAt(*mouse_), erases, modifiers.testFlag(Qt::ShiftModifier),
            modifiers.testFlag(Qt::ControlModifier),
            std::max(static_cast<int>(std::ceil(kSlackInPixels / viewport_.scale())), 1)};
}

void Canvas::point(Qt::KeyboardModifiers modifiers) {
    if (mouse_ && panButton_ == Qt::NoButton) {
        model_.workspace().move(
            pointerWith(toolButton_ == Qt::RightButton && model_.workspace().isDragging(), modifiers));
    }
}

void Canvas::updateCursor() {
    const Qt::CursorShape idle = spaceHeld_ ? Qt::OpenHandCursor : Qt::CrossCursor;
    setCursor(panButton_ != Qt::NoButton ? Qt::ClosedHandCursor : idle);
}

void Canvas::updateChanges() {
    if (std::exchange(isUpdateQueued_, true)) {
        return;
    }
    // One edit sends several signals. A queued call comes after them all, and before Qt's next repaint.
    QMetaObject::invokeMethod(this, &Canvas::retakePicture, Qt::QueuedConnection);
}

void Canvas::retakePicture() {
    if (std::exchange(isUpdateQueued_, false)) {
        WorldPicture now =
            maker_.make(viewport_, mouse_ ? PointerNote::at(qt(*mouse_).toPoint(), model_.workspace(), *this)
                                          : PointerNote{});
        update(changedPixels(picture_, now));
        picture_ = std::move(now);
    }
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        mouse_.reset();
        model_.workspace().leave();
        updateChanges();
    } else if (event->type() == QEvent::FocusOut) {
        // Without the focus, the button and Space release events will never arrive.
        spaceHeld_ = false;
        toolButton_ = panButton_ = Qt::NoButton;
        model_.workspace().release();
        updateCursor();
    } else if (event->type() == QEvent::PaletteChange) {
        updateChanges();
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value());
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* event) {
    // A resize or a screenshot paints without waiting for the queued call.
    retakePicture();
    const Game& game = model_.playtest().game();
    QPainter painter(this);
    painter_.paint(painter, picture_, showsBodies_ && game.now() > 0 ? &game : nullptr, event->region());
    paintFocusBorder(painter, *this);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.resize({width(), height()});
    fitsWorld_ ? showWholeWorld() : followView();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    mouse_ = pixelOf(event->position());
    if (event->button() == Qt::MiddleButton || (spaceHeld_ && event->button() == Qt::LeftButton)) {
        panButton_ = event->button();
        updateCursor();
    } else if (model_.workspace().isDragging()) {
        // The other button cancels a drag, as in Tiled.
        model_.workspace().cancel();
    } else if (event->button() == Qt::BackButton) {
        goBack(model_);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        toolButton_ = event->button();
        stepAtPress_ = model_.document().history().position();
        model_.workspace().press(pointerWith(toolButton_ == Qt::RightButton, event->modifiers()));
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Cell cell = viewport_.cellAt(pixelOf(event->position()));
    if (event->button() != Qt::LeftButton || spaceHeld_ ||
        model_.map().settings.packing.levels().size() < 2 || !viewport_.world().contains(cell)) {
        mousePressEvent(event);
        return;
    }
    // The first click used the tool. It may even have moved or erased the warp.
    Entities before = model_.map().entities;
    const History& history = model_.document().history();
    const bool hasEdited = history.position() == stepAtPress_ + 1;
    if (hasEdited) {
        applyChanges(history.steps()[stepAtPress_].patch.reversed().entities, before);
    }
    if (warpFrom(cell, before) == nullptr) {
        mousePressEvent(event);
        return;
    }
    if (hasEdited) {
        model_.workspace().editDocument().undo();
    }
    goThroughWarp(model_, cell);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Pixel now = pixelOf(event->position());
    const Pixel before = std::exchange(mouse_, now).value_or(now);
    if (panButton_ != Qt::NoButton) {
        viewport_.pan(before, now);
        followView();
    } else {
        point(event->modifiers());
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
        updateCursor();
    } else if (event->button() == toolButton_) {
        mouse_ = pixelOf(event->position());
        point(event->modifiers());
        toolButton_ = Qt::NoButton;
        model_.workspace().release();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    mouse_ = pixelOf(event->position());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, event->angleDelta().y() / kNotch));
        return;
    }
    const QPoint offset = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    viewport_.pan({}, pixelOf(event->modifiers().testFlag(Qt::ShiftModifier) ? offset.transposed() : offset));
    followView();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const auto slide = [this](double dx, double dy) {
        constexpr double kStride = 48;
        viewport_.pan({dx * kStride, dy * kStride}, {});
        followView();
    };
    switch (event->key()) {
    case Qt::Key_Left: slide(-1, 0); break;
    case Qt::Key_Right: slide(1, 0); break;
    case Qt::Key_Up: slide(0, -1); break;
    case Qt::Key_Down: slide(0, 1); break;
    case Qt::Key_Shift:
    case Qt::Key_Control: point(event->modifiers() | modifierOf(*event)); break;
    case Qt::Key_Space:
        spaceHeld_ = true;
        updateCursor();
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursor();
    } else if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control) {
        point(event->modifiers().setFlag(modifierOf(*event), false));
    }
}

} // namespace mapkiln
