#include "editor/ui/playtest/flat_bodies.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/qt_values.h"
#include "preview/frame/body_colours.h"

#include <map>

namespace mapkiln {

namespace {

constexpr Colour kBodyOutline = Colour::hex(0x14171C);

QPointF middleOf(Position position) {
    return QPointF(position.x, position.y) / kSubcells;
}

void paintTank(const PaintContext& context, const Game& game, TankNumber number, const Motion& motion) {
    const Tank& tank = game.tanks()[number];
    const Pose hull =
        motion.of(&Poses::hulls, number, {tank.body.position, tank.body.angle}, context.geometry);
    const auto degrees = [](Angle angle) { return static_cast<int>(angle) * 360.0 / 65536; };
    QPainter& painter = context.painter;
    painter.save();
    painter.translate(middleOf(hull.position));
    const double size = std::max(1.0, 7 / context.scale);
    painter.scale(size, size);
    if (tank.mode != TankMode::Unselected) {
        painter.setPen(cosmeticPen(selectionColour(tank.mode), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.72, 0.72);
    }
    painter.rotate(degrees(hull.angle));
    painter.setPen(cosmeticPen(kBodyOutline, context.scale > 9 ? 1 : 0.3));
    painter.setBrush(qt(kTankColours[number].toward(kBodyOutline, 55)));
    painter.drawRect(QRectF(-0.44, -0.38, 0.88, 0.76));
    painter.setBrush(qt(kTankColours[number]));
    painter.drawRect(QRectF(-0.38, -0.27, 0.76, 0.54));
    painter.rotate(game.swarm() ? degrees(tank.gun.turret) - degrees(hull.angle) : 0);
    painter.drawRect(QRectF(0, -0.05, 0.56, 0.1));
    painter.drawEllipse(QPointF(), 0.19, 0.19);
    painter.restore();
}

void paintWalker(const PaintContext& context, const Walker& walker, Position feet) {
    QPainter& painter = context.painter;
    const QPointF at = middleOf(feet);
    const double width = 1.0 * Walker::kWidth / kSubcells;
    painter.setPen(cosmeticPen(kBodyOutline, 1));
    painter.setBrush(qt(kWalkerColour));
    painter.drawRoundedRect(QRectF(at.x() - width / 2, at.y() - 0.58, width, 0.58), 0.18, 0.18);
    painter.setBrush(QColor(0xF6CBA5));
    const QPointF head = at - QPointF(0, 0.74);
    painter.drawEllipse(head, 0.26, 0.26);
    for (const double side : {-0.09, 0.09}) {
        if (walker.facing.south >= 0) {
            painter.fillRect(
                QRectF(head + QPointF(side + 0.08 * walker.facing.east - 0.03, -0.03), QSizeF(0.06, 0.1)),
                qt(kBodyOutline));
        }
    }
}

} // namespace

void paintRoutes(const PaintContext& context, const Game& game) {
    std::map<Cell, std::vector<TankNumber>> users;
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        for (const Cell cell : routeOf(game, tank)) {
            users[cell].push_back(tank);
        }
    }
    const double side = context.scale < 6 ? 1 : 0.5;
    for (const auto& [cell, tanks] : users) {
        QRectF stripe(middleOf(cell) - QPointF(side, side) / 2,
                      QSizeF(side / static_cast<double>(tanks.size()), side));
        for (const TankNumber tank : tanks) {
            context.painter.fillRect(stripe, qt(kTankColours[tank].withAlpha(210)));
            stripe.translate(stripe.width(), 0);
        }
    }
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        if (game.tanks()[tank].hasGoal && context.scale >= 6) {
            paintRing(context, game.tanks()[tank].goal, kTankColours[tank]);
        }
    }
}

void paintBodies(const PaintContext& context, const Game& game, const Motion& motion) {
    const auto dot = [&](Position at, double side, Colour colour) {
        if (context.visible.contains(cellOf(at))) {
            side = std::max(side, 1 / context.scale);
            context.painter.fillRect(QRectF(middleOf(at) - QPointF(side, side) / 2, QSizeF(side, side)),
                                     qt(colour));
        }
    };
    // There are thousands of mites, and they draw much faster without antialiasing.
    context.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Mite& mite : game.mites()) {
        if (mite.isAlive()) {
            dot(mite.body.position, 0.28,
                brightMiteColour(game, mite)
                    .withAlpha(std::min(static_cast<int>(110 * context.scale * context.scale), 255)));
        }
    }
    context.painter.setRenderHint(QPainter::Antialiasing);
    for (const Burst& burst : game.effects().bursts.entries) {
        if (burst.timer > 0) {
            dot(burst.position, 0.6, Colour::hex(0xFFA53C).withAlpha(25 * burst.timer));
        }
    }
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        paintTank(context, game, tank, motion);
        for (const Bolt& bolt : game.tanks()[tank].gun.bolts) {
            if (bolt.live) {
                dot(bolt.position, 0.25, Colour::hex(0xFFD23F));
            }
        }
    }
    if (game.walker()) {
        paintWalker(context, *game.walker(),
                    motion.of(&Poses::walkers, 0, {game.walker()->feet}, context.geometry).position);
    }
}

} // namespace mapkiln
