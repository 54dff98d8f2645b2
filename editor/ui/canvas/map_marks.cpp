#include "editor/ui/canvas/map_marks.h"

#include "bake/overlays/palette.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

#include <cmath>

namespace mapkiln {

namespace {

constexpr Colour kOutline = Colour::hex(0x14171C);

void paintArrows(const PaintContext& context, const Grid<std::optional<Compass>>& arrows) {
    QList<QLineF> strokes;
    for (const Cell cell : context.visible.within(arrows.cells())) {
        if (arrows[cell]) {
            const Offset offset = stepToward(*arrows[cell]);
            const QPointF ahead = QPointF(offset.dx, offset.dy) * 0.12;
            const QPointF aside = QPointF(offset.dy, offset.dx) * 0.22;
            strokes.append({middleOf(cell) - ahead + aside, middleOf(cell) + ahead});
            strokes.append({middleOf(cell) - ahead - aside, middleOf(cell) + ahead});
        }
    }
    context.painter.setPen(cosmeticPen(kOutline.withAlpha(200), 1));
    context.painter.drawLines(strokes);
}

} // namespace

QPen cosmeticPen(Colour colour, double pixels, Qt::PenStyle style) {
    QPen pen(qt(colour), pixels, style, Qt::SquareCap);
    pen.setCosmetic(true);
    return pen;
}

void paintText(const PaintContext& context, QPointF middle, const QString& text, Colour ink,
               std::optional<Colour> background) {
    QPainter& painter = context.painter;
    painter.save();
    QRectF box = painter.fontMetrics().boundingRect(text).adjusted(-5, -1, 5, 1);
    box.moveCenter(painter.transform().map(middle));
    painter.resetTransform();
    if (background) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(qt(*background));
        painter.drawRoundedRect(box, 4, 4);
    }
    painter.setPen(qt(ink));
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

void paintGrid(const PaintContext& context, bool withCells) {
    const QRectF area = rectOf(context.visible);
    const auto rule = [&](Size every, Colour colour) {
        QList<QLineF> lines;
        for (int x = context.visible.origin.x / every.width * every.width; x <= area.right();
             x += every.width) {
            lines.append(QLineF(x, area.top(), x, area.bottom()));
        }
        for (int y = context.visible.origin.y / every.height * every.height; y <= area.bottom();
             y += every.height) {
            lines.append(QLineF(area.left(), y, area.right(), y));
        }
        context.painter.setPen(cosmeticPen(colour, 1));
        context.painter.drawLines(lines);
    };
    if (withCells && context.scale >= 9) {
        rule({1, 1}, Colour::hex(0x707A88).withAlpha(50));
    }
    if (context.geometry.hasScreens()) {
        rule(context.geometry.screenSize,
             mapColours().screenLine.toward(mapColours().accent, 45).withAlpha(220));
    }
}

void paintFences(const PaintContext& context, std::span<const Fence> fences) {
    QList<QLineF> lines;
    for (const auto [cell, side] : fences) {
        if (context.visible.inset(-1).contains(cell)) {
            const QRectF box = rectOf(CellRect::around(cell, 0));
            lines.append({side == Compass::East ? box.topRight() : box.bottomLeft(), box.bottomRight()});
        }
    }
    context.painter.setPen(cosmeticPen(kFenceColour, std::clamp(std::floor(context.scale / 6), 1.0, 6.0)));
    context.painter.drawLines(lines);
}

void paintDrawing(const PaintContext& context, const Drawing& drawing) {
    if (context.scale >= 10) {
        paintArrows(context, drawing.arrows);
    }
    for (const Drawing::Line& line : drawing.lines) {
        if (!CellRect::spanning(line.from, line.from + line.way).within(context.visible).empty()) {
            context.painter.setPen(cosmeticPen(line.colour, context.scale >= 9 ? 2 : 1));
            context.painter.drawLine(middleOf(line.from), middleOf(line.from + line.way));
        }
    }
    for (const Drawing::Label& label : drawing.labels) {
        if (label.area.size.width * context.scale >= 36 &&
            context.visible.inset(-1).contains(label.area.centre())) {
            paintText(context, rectOf(label.area).center(), QString::number(label.value),
                      Colour::hex(0xFFFFFF), kOutline.withAlpha(210));
        }
    }
}

void paintStartsAndNests(const PaintContext& context, const Entities& entities, const NestMarks& marks) {
    QPainter& painter = context.painter;
    const auto paintShape = [&](Cell cell, const QPolygonF& shape, double radius, int turn, Colour colour) {
        if (context.visible.inset(-2).contains(cell)) {
            painter.setBrush(qt(colour));
            painter.drawPolygon(QTransform::fromTranslate(middleOf(cell).x(), middleOf(cell).y())
                                    .rotate(turn)
                                    .scale(radius, radius)
                                    .map(shape));
        }
    };
    const QPolygonF diamond({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    const double nestRadius = std::max(0.7, std::min(2 * context.scale, 7.0) / context.scale);
    for (const auto& [id, nest] : numbered(entities, EntityType::Nest)) {
        // A light rim inside a dark one shows on both walls and floor.
        painter.setPen(cosmeticPen(kOutline, 1));
        paintShape(nest.cell(), diamond, nestRadius, 0, Colour::hex(0xFFFFFF));
        painter.setPen(Qt::NoPen);
        paintShape(nest.cell(), diamond, nestRadius * 0.68, 0,
                   std::ranges::binary_search(marks.spares, id) ? kOutline : nestColour(id.number()));
    }
    painter.setPen(cosmeticPen(kOutline, 1));
    for (std::size_t tank = 0; const Start& start : startsIn(entities)) {
        paintShape(start.cell, QPolygonF({{0, -1}, {0.9, 0.9}, {0, 0.45}, {-0.9, 0.9}}),
                   std::max(0.7, std::min(2.5 * context.scale, 9.0) / context.scale),
                   90 * number(start.facing), kTankColours[tank++ % kTankColours.size()]);
    }
    painter.setPen(cosmeticPen(mapColours().accent, 2));
    painter.setBrush(Qt::NoBrush);
    const double radius = nestRadius + 4 / context.scale;
    for (const auto& [id, entity] : numbered(entities)) {
        if (marks.selected.contains(id)) {
            painter.drawEllipse(middleOf(entity.cell()), radius, radius);
        }
    }
}

void paintRing(const PaintContext& context, Cell cell, Colour colour) {
    if (context.visible.inset(-2).contains(cell)) {
        context.painter.setPen(cosmeticPen(colour, 2));
        context.painter.setBrush(Qt::NoBrush);
        const double radius = std::max(0.85, 8 / context.scale);
        context.painter.drawEllipse(middleOf(cell), radius, radius);
    }
}

} // namespace mapkiln
