#include "editor/ui/playtest/hud.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/playtest/flat_bodies.h"

#include <QApplication>

namespace mapkiln {

namespace {

constexpr int kHudMargin = 6;
constexpr int kArrowSide = 22;
const QColor kHudBackground(16, 19, 24, 205);

bool isManual(const Game& game) {
    const std::optional<TankNumber> tank = selectedTank(game.tanks());
    return tank && game.tanks()[*tank].mode == TankMode::Manual;
}

} // namespace

Buttons buttonsToward(Compass direction) {
    return {direction == Compass::North, direction == Compass::South, direction == Compass::West,
            direction == Compass::East};
}

Hud::Hud(const PlayView& view, const Game& game, QSize size)
    : view_(view), game_(game), padDrives_(isManual(game)) {
    const Size world = view.sheet.size;
    const int room = std::clamp(size.width() / 5, 72, 240);
    if (view.showsMinimap) {
        minimap_.setSize(QSize(world.width, world.height)
                             .scaled(room, room * 3 / 4, Qt::KeepAspectRatio)
                             .expandedTo({8, 8}));
        minimap_.moveBottomRight({size.width() - kHudMargin, size.height() - kHudMargin});
    }
    if (padDrives_ || view.isFlat) {
        pad_ = {kHudMargin, size.height() - kHudMargin - 2 * kArrowSide, 3 * kArrowSide, 2 * kArrowSide};
    }
}

QRect Hud::arrowRect(Compass direction) const {
    const Offset offset = stepToward(direction);
    return {pad_.topLeft() + QPoint(1 + offset.dx, direction == Compass::North ? 0 : 1) * kArrowSide,
            QSize(kArrowSide - 2, kArrowSide - 2)};
}

std::optional<Point> Hud::minimapAt(QPointF pixel) const {
    const QPointF at = fitTransform(view_.sheet, minimap_).inverted().map(pixel);
    return minimap_.contains(pixel.toPoint()) ? std::optional(Point{at.x(), at.y(), 0}) : std::nullopt;
}

std::optional<Compass> Hud::arrowAt(QPointF pixel) const {
    for (const Compass direction : kCompassOrder) {
        if (!pad_.isEmpty() && arrowRect(direction).contains(pixel.toPoint())) {
            return direction;
        }
    }
    return std::nullopt;
}

QString Hud::badgeText() const {
    if (!game_.world().geometry().hasScreens()) {
        return {};
    }
    const std::optional<CanonicalPosition> target =
        canonical(game_.world().geometry(), positionOf(view_.rig.camera().target));
    const Screen screen = view_.isFlat || !target ? view_.screen.screen() : target->screen;
    return QObject::tr("Screen %1").arg(qt(toString(screen))) +
           (view_.isFlat && view_.screen.isPicking() ? QObject::tr(", picked") : "");
}

void Hud::paintMinimap(QPainter& painter, const Grid<Colour>& tints) const {
    const Geometry& geometry = game_.world().geometry();
    const CellRect sheet = view_.sheet.within(geometry.cells());
    painter.setTransform(fitTransform(sheet, minimap_), true);
    const PaintContext context{painter, geometry, painter.transform().m11(), sheet};
    const QImage cells = imageOf(game_.world().terrain(), tints, sheet);
    constexpr double kLegibleScale = 2;
    if (context.scale >= kLegibleScale) {
        painter.drawImage(rectOf(sheet), cells);
        paintRoutes(context, game_);
        paintBodies(context, game_);
    } else {
        // Single walls and mites would be speckle, so this averages the cells, dims them, and marks only the
        // tanks.
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rectOf(sheet), cells.scaled((minimap_.size() / 2).expandedTo({1, 1}),
                                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.fillRect(rectOf(sheet), qt(mapColours().floor.withAlpha(90)));
        if (context.scale * geometry.screenSize.height >= 6) {
            paintGrid(context, false);
        }
        paintRoutes(context, game_);
        painter.setPen(cosmeticPen(mapColours().ink, 1));
        for (std::size_t number = 0; const Tank& tank : game_.tanks()) {
            painter.setBrush(qt(kTankColours[number++]));
            painter.drawEllipse(middleOf(tank.cell()), 3 / context.scale, 3 / context.scale);
        }
    }

    painter.setPen(cosmeticPen(mapColours().ink, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(view_.footprint(geometry));
    painter.setPen(cosmeticPen(mapColours().backdrop, 2));
    painter.drawRect(rectOf(sheet));
}

void Hud::paintPad(QPainter& painter, Buttons held) const {
    painter.setPen(Qt::NoPen);
    for (const Compass direction : kCompassOrder) {
        const QRectF key = arrowRect(direction);
        painter.setBrush((held.bits() & buttonsToward(direction).bits()) != 0 ? QColor(0x2F6FB7)
                                                                              : kHudBackground);
        painter.drawRoundedRect(key, 4, 4);
        painter.setBrush(padDrives_ ? QColor(0xFFE14D) : Qt::white);
        painter.drawPolygon(QTransform::fromTranslate(key.center().x(), key.center().y())
                                .rotate(90 * number(direction))
                                .map(QPolygonF({{0, -5}, {5, 3}, {-5, 3}})));
    }
}

QList<HudImage> Hud::hudImages(double pixelRatio, Buttons held, const Grid<Colour>& tints,
                               const QString& note) const {
    QList<HudImage> hudImages;
    const auto add = [&](const QRect& rect, const std::function<void(QPainter&)>& paint) {
        if (!rect.isEmpty()) {
            QImage image(rect.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(pixelRatio);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(-rect.topLeft());
            paint(painter);
            painter.end();
            hudImages.append({rect.topLeft(), image});
        }
    };
    const QString text = (badgeText() + "\n" + note).trimmed();
    const QRect badge({kHudMargin, kHudMargin},
                      QFontMetrics(QApplication::font()).size(0, text) + QSize(12, 5));
    add(text.isEmpty() ? QRect() : badge, [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(kHudBackground);
        painter.drawRoundedRect(badge, 4, 4);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, text);
    });
    add(minimap_, [&](QPainter& painter) { paintMinimap(painter, tints); });
    add(pad_, [&](QPainter& painter) { paintPad(painter, held); });
    return hudImages;
}

} // namespace mapkiln
