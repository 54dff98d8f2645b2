#include "sim/body.h"

namespace mapkiln {

namespace {

constexpr int kHalfTurn = kFacings / 2;

int signOf(int value) {
    return std::clamp(value, -1, 1);
}

/// Whether a tank in the middle of the cell could go a cell's length this way, axis by axis, without
/// touching one of the four neighbours that is a wall. Mites use the tank's answer.
bool isClear(Facing facing, Cell cell, const Terrain& terrain) {
    const Delta step = headingOf(facing).times(kSubcells);
    const auto cellsMoved = [](int distance) {
        return floorDiv(kSubcells / 2 + distance + signOf(distance) * kTankHalfWidth, kSubcells);
    };
    const auto blocks = [&](Offset offset) { return offset != Offset{} && terrain.isWall(cell + offset); };
    return !blocks({cellsMoved(step.dx), 0}) && !blocks({0, cellsMoved(step.dy)});
}

void steerClear(Body& body, int turnRate, const Terrain& terrain) {
    const Facing facing = facingOf(body.angle);
    const Facing travel = facing + (body.buttons.throttle() < 0 ? kHalfTurn : 0);
    const Cell cell = cellOf(body.position);
    for (int offset = 1; offset <= kHalfTurn; ++offset) {
        if (isClear(travel + offset, cell, terrain)) {
            body.angle = body.angle + std::min(turnRate, clockwiseTurn(body.angle, angleOf(facing + offset)));
            return;
        }
        if (isClear(travel + -offset, cell, terrain)) {
            body.angle =
                body.angle + -std::min(turnRate, clockwiseTurn(angleOf(facing + -offset), body.angle));
            return;
        }
    }
}

/// Takes a step along one axis unless a corner of the leading side would be in a wall.
bool tryStep(Body& body, Delta step, int halfWidth, const Terrain& terrain) {
    if (step.isZero()) {
        return true;
    }
    const Delta ahead{signOf(step.dx) * halfWidth, signOf(step.dy) * halfWidth};
    const Delta aside{ahead.dy, ahead.dx};
    const Position front = body.position + step + ahead;
    if (terrain.isWall(cellOf(front + aside)) || terrain.isWall(cellOf(front + -aside))) {
        return false;
    }
    body.position = wrapped(terrain.geometry(), body.position + step);
    return true;
}

} // namespace

void turnBody(Body& body, const Chassis& chassis, const Terrain& terrain) {
    const Buttons& held = body.buttons;
    if (held.left || held.right) {
        body.angle = body.angle + (held.right ? chassis.turnRate : 0) + (held.left ? -chassis.turnRate : 0);
    } else if (held.throttle() != 0 && body.blocked.any()) {
        steerClear(body, chassis.turnRate, terrain);
    }
}

void moveBody(Body& body, const Chassis& chassis, const Terrain& terrain) {
    const int speed = body.blocked.any() ? (chassis.speed * chassis.scrapeScale) >> 8 : chassis.speed;
    const Delta step = headingOf(facingOf(body.angle)).times(speed * body.buttons.throttle());
    body.blocked.x = !tryStep(body, {step.dx, 0}, chassis.halfWidth, terrain);
    body.blocked.y = !tryStep(body, {0, step.dy}, chassis.halfWidth, terrain);
    body.lastMove = {body.blocked.x ? 0 : step.dx, body.blocked.y ? 0 : step.dy};
}

bool hasReached(const Body& body, Position anchor) {
    const Facing facing = facingOf(body.angle);
    const Compass direction = nearestCompass(facing);
    const Offset way = stepToward(direction);
    return facing != facingOf(direction) ||
           (body.position.x - anchor.x) * way.dx + (body.position.y - anchor.y) * way.dy >= 0;
}

void followGrid(Body& body, Position anchor, Compass direction) {
    const int turn = clockwiseTurn(facingOf(body.angle), facingOf(direction));
    if (turn == 0 || !hasReached(body, anchor)) {
        body.buttons = {.forward = true};
        return;
    }
    body.position = anchor;
    body.buttons = {.left = turn > kHalfTurn, .right = turn <= kHalfTurn};
}

} // namespace mapkiln
