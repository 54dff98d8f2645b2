#include "sim/body.h"

namespace mapkiln {

namespace {

int signOf(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// Returns whether a tank at the cell's centre could move one cell length along the facing, each axis tested
/// separately, without touching a wall among the four neighbours. Mites use the tank's answer.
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
    const Delta ahead{signOf(step.dx) * halfWidth, signOf(step.dy) * halfWidth};
    const Delta aside{ahead.dy, ahead.dx};
    const Position front = body.position + step + ahead;
    if ((terrain.isWall(cellOf(front + aside)) || terrain.isWall(cellOf(front + -aside))) && !step.isZero()) {
        return false;
    }
    body.position = wrapped(terrain.geometry(), body.position + step);
    return true;
}

void turnBody(Body& body, const MoveLimits& limits, const Terrain& terrain) {
    const Buttons& held = body.buttons;
    body.angle = body.angle + (static_cast<int>(held.right) - static_cast<int>(held.left)) * limits.turnRate;
    if (body.blocked.any() && held.throttle() != 0 && !held.left && !held.right) {
        steerClear(body, limits.turnRate, terrain);
    }
}

/// Tries the x step, then the y step, so that the body slides along walls.
void slide(Body& body, Delta step, int halfWidth, const Terrain& terrain) {
    body.blocked.x = !tryStep(body, {step.dx, 0}, halfWidth, terrain);
    body.blocked.y = !tryStep(body, {0, step.dy}, halfWidth, terrain);
    body.lastMove = {body.blocked.x ? 0 : step.dx, body.blocked.y ? 0 : step.dy};
}

void moveBody(Body& body, const MoveLimits& limits, const Terrain& terrain) {
    const int speed = body.blocked.any() ? (limits.speed * limits.scrapeScale) >> 8 : limits.speed;
    const Delta step = headingOf(facingOf(body.angle)).times(speed * body.buttons.throttle());
    slide(body, step, limits.halfWidth, terrain);
}

} // namespace

void driveBody(Body& body, const MoveLimits& limits, const Terrain& terrain) {
    turnBody(body, limits, terrain);
    moveBody(body, limits, terrain);
}

} // namespace mapkiln
