#include "editor/ui/canvas/minimap.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/map_marks.h"
#include "editor/ui/look/theme.h"

#include <QMouseEvent>

#include <utility>

namespace mapkiln {

Minimap::Minimap(EditorModel& model) : model_(model) {
    setObjectName("minimap");
    setMinimumSize(120, 100);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click or drag to move the view"));
    connect(&model, &EditorModel::panelsDue, this, qOverload<>(&QWidget::update));
    connect(&model, &EditorModel::artChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &EditorModel::played, this, [this, was = false]() mutable {
        if (std::exchange(was, model_.showsTerritory()) || was) {
            update();
        }
    });
    connect(&model, &EditorModel::viewChanged, this, [this](CellRect cells) {
        visibleCells_ = cells;
        update();
    });
}

QTransform Minimap::cellsToPixels() const {
    return fitTransform(model_.browser().shown(), rect().adjusted(5, 5, -5, -5));
}

QRectF Minimap::badgeRect(Screen screen) const {
    const Geometry& geometry = model_.map().geometry();
    const QTransform place = cellsToPixels();
    const QRectF box = place.mapRect(rectOf(geometry.cellsOf(screen).within(model_.browser().shown())));
    const double side = std::clamp(box.height() / 3, 3.0, 7.0);
    return {box.right() - side - 1, box.top() + 1, side, side};
}

Minimap::Badges Minimap::listBadges() const {
    Badges badges;
    const Geometry& geometry = model_.map().geometry();
    const CellRect shown = model_.browser().shown();
    std::vector<bool> isBadged(geometry.screenCount.area());
    // Errors come first in the list, so a screen keeps its worst.
    for (const Finding* finding : model_.problems().marked()) {
        CellRect last;
        for (const Cell cell : finding->accepted ? std::span<const Cell>{} : finding->cells) {
            if (last.contains(cell) || !shown.contains(cell)) {
                continue;
            }
            const Screen screen = geometry.screenOf(cell);
            last = geometry.cellsOf(screen);
            if (!isBadged[geometry.number(screen)]) {
                isBadged[geometry.number(screen)] = true;
                badges.emplace(screen, finding->severity);
            }
        }
    }
    return badges;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const CellRect shown = model_.browser().shown();
    const QTransform place = cellsToPixels();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.m11() < 2);
    painter.drawImage(place.mapRect(rectOf(shown)), imageOf(model_.map().terrain, model_.mapTint(), shown));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [screen, worst] : listBadges()) {
        painter.setBrush(qt(worst == Severity::Error ? kErrorColour : kWarningColour));
        painter.drawEllipse(badgeRect(screen));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(cosmeticPen(mapColours().accent, 2));
    painter.drawRect(place.mapRect(rectOf(visibleCells_.within(shown))));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = cellsToPixels().inverted().map(event->position());
    emit model_.centreRequested({at.x(), at.y()});
}

} // namespace mapkiln
