#include "editor/ui/canvas/level_marks.h"

#include "bake/base/cell_sort.h"
#include "bake/overlays/entity_colours.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/world_picture.h"

#include <algorithm>

namespace mapkiln {

void LabelPainter::paintAbove(QPointF point, const QString& text) {
    if (!view_.contains(point.toPoint())) {
        return;
    }
    QRectF box({}, painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 2));
    box.moveLeft(std::max(std::min(point.x() - box.width() / 2, view_.right() - box.width()), 0.0));
    box.moveTop(std::max(point.y() - box.height(), 0.0));
    if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
        return;
    }
    taken_.push_back(box + (QMarginsF() + spacing_));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(qt(mapColours().backdrop.withAlpha(205)));
    painter_.drawRoundedRect(box, 3, 3);
    painter_.setPen(qt(mapColours().ink));
    painter_.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

LevelMarks LevelMarks::of(const Map& map, const CellRect& shown) {
    const Packing& packing = map.settings.packing;
    LevelMarks marks;
    if (packing.levels().size() < 2) {
        return marks;
    }
    for (const PackedLevel& level : packing.levels()) {
        if (shown.contains(level.area.origin)) {
            marks.levels.push_back({level.area, qt(level.name())});
        }
    }
    for (const auto& [id, entity] : named(map.entities)) {
        const std::optional<Cell> end = entity.to();
        if (!end || shown.contains(*end) == shown.contains(entity.cell())) {
            continue;
        }
        if (shown.contains(*end)) {
            marks.arrivals.push_back(*end);
        } else if (const PackedLevel* level = packing.levelAt(*end);
                   level != nullptr && entity.isAnywhere()) {
            marks.fromAnywhere.append(qt(level->name()));
        } else if (level != nullptr) {
            marks.exits.push_back({boundsOf(entity.cells), "→ " + qt(level->name())});
        }
    }
    sortAndDeduplicate(marks.arrivals);
    marks.fromAnywhere.removeDuplicates();
    return marks;
}

void paintLevelMarks(QPainter& painter, const Viewport& viewport, const LevelMarks& marks) {
    const QTransform placing = placingOf({}, viewport);
    const QRect view(0, 0, viewport.size().width, viewport.size().height);
    const auto topOf = [&](const CellRect& area) {
        const QRectF seen = placing.mapRect(rectOf(area)) & view;
        return seen.isEmpty() ? QPointF(-1, -1) : QPointF(seen.center().x(), std::max(seen.top() - 3, 0.0));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(qt(entityColour({EntityType::Warp, {Cell{}}, Cell{}})), 2));
    painter.setBrush(Qt::NoBrush);
    const double radius = std::max(viewport.scale() / 4, 3.0);
    for (const Cell cell : marks.arrivals) {
        painter.drawEllipse(placing.map(middleOf(cell)), radius, radius);
    }
    painter.setPen(qt(mapColours().ink.withAlpha(110)));
    for (const LevelMarks::Label& level : marks.levels) {
        painter.drawRect(placing.mapRect(rectOf(level.area)));
    }
    LabelPainter labels(painter, view);
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    for (const LevelMarks::Label& level : marks.levels) {
        labels.paintAbove(topOf(level.area), level.text);
    }
    painter.setFont(plain);
    if (!marks.fromAnywhere.isEmpty()) {
        const QString text = QObject::tr("From anywhere → %1").arg(marks.fromAnywhere.join(", "));
        labels.paintAbove({view.width() / 2.0, view.height() - 5.0},
                          painter.fontMetrics().elidedText(text, Qt::ElideRight, view.width() - 20));
    }
    for (const LevelMarks::Label& exit : marks.exits) {
        labels.paintAbove(topOf(exit.area), exit.text);
    }
}

} // namespace mapkiln
