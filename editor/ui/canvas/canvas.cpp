#include "editor/ui/canvas/canvas.h"

#include "editor/ui/canvas/proposal_bar.h"
#include "editor/ui/look/widgets.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace mapkiln {

Canvas::Canvas(EditorModel& model)
    : model_(model), painter_(model), world_(model.map().geometry().worldSize()) {
    setObjectName("canvas");
    setAccessibleName(tr("Map"));
    useUnshapedText(*this);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(280, 200);
    viewport_.setWorld(world_);
    addProposalBar(*this, model);

    for (const auto signal :
         {&EditorModel::toolChanged, &EditorModel::drawingChanged, &EditorModel::highlightChanged}) {
        connect(&model, signal, this, &Canvas::updateChanges);
    }
    connect(&model, &EditorModel::playtestViewChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &EditorModel::played, this, [this] {
        if (model_.showsTerritory()) {
            painter_.invalidate();
            updateChanges();
        }
        if (painter_.showsBodies) {
            update();
        }
    });
    connect(&model, &EditorModel::lookRequested, this, &Canvas::lookAt);
    connect(&model, &EditorModel::centreRequested, this, &Canvas::centreOn);
    connect(&model, &EditorModel::mapReplaced, this, [this] {
        if (std::exchange(world_, model_.map().geometry().worldSize()) !=
            model_.map().geometry().worldSize()) {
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
    viewport_.setWorld(world_);
    followView();
    fitsWorld_ = true;
}

void Canvas::centreOn(Point point) {
    viewport_.centreOn(point);
    followView();
}

void Canvas::setShowsCells(bool shows) {
    painter_.showsCells = shows;
    update();
}

void Canvas::setShowsBodies(bool shows) {
    painter_.showsBodies = shows;
    update();
}

void Canvas::setShowsTileArt(bool shows) {
    painter_.showsTileArt = shows;
    painter_.invalidate();
    update();
}

void Canvas::lookAt(CellRect cells) {
    if (cells.size == world_) {
        showWholeWorld();
        return;
    }
    constexpr double kComfortableScale = 16;
    viewport_.frame(cells, std::max(viewport_.scale(), kComfortableScale));
    followView();
}

void Canvas::followView() {
    fitsWorld_ = false;
    point(QApplication::keyboardModifiers());
    update();
    updateChanges();
    emit model_.viewChanged(viewport_.visibleCells());
}

void Canvas::point(Qt::KeyboardModifiers modifiers) {
    if (mouse_ && panButton_ == Qt::NoButton) {
        model_.workspace().move({viewport_.cellAt(*mouse_),
                                 toolButton_ == Qt::RightButton && model_.workspace().isDragging(),
                                 modifiers.testFlag(Qt::ShiftModifier)});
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
    QMetaObject::invokeMethod(
        this,
        [this] {
            isUpdateQueued_ = false;
            const QRect before = note_.box();
            note_.follow(model_.workspace(), *this,
                         mouse_ ? std::optional(qt(*mouse_).toPoint()) : std::nullopt);
            update(painter_.takeChanges(viewport_) + before + note_.box());
        },
        Qt::QueuedConnection);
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
        painter_.followTheme();
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value());
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter_.paint(painter, viewport_, event->region());
    if (const Drawing* drawing = model_.drawing()) {
        std::vector<Drawing::LegendEntry> legend = drawing->legend;
        legend.insert(legend.begin(), {Colour{0, 0, 0, 0}, model_.drawingTitle()});
        paintLegend(painter, rect(), Corner::BottomLeft, legend);
    }
    if (const std::optional<ProbeReading>& reading = painter_.probeReading()) {
        paintLegend(painter, rect(), Corner::TopLeft, legendOf(*reading));
    }
    if (event->region().intersects(note_.box())) {
        note_.paint(painter);
    }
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
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        toolButton_ = event->button();
        model_.workspace().press({viewport_.cellAt(*mouse_), toolButton_ == Qt::RightButton,
                                  event->modifiers().testFlag(Qt::ShiftModifier)});
    }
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
    case Qt::Key_Shift: point(Qt::ShiftModifier); break;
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
    } else if (event->key() == Qt::Key_Shift) {
        point(Qt::NoModifier);
    }
}

} // namespace mapkiln
