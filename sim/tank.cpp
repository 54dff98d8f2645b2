#include "sim/tank.h"

namespace mapkiln {

namespace {

void standStill(Tank& tank, TankStatus status) {
    tank.status = status;
    tank.direction.reset();
    tank.body.buttons = {};
}

void settleOnGoal(Tank& tank) {
    standStill(tank, TankStatus::Arrived);
    if (hasReached(tank.body, centreOf(tank.goal))) {
        tank.body.position = centreOf(tank.goal);
    } else {
        tank.body.buttons.forward = true;
    }
}

void followRoute(Tank& tank, const PathTables& tables, Flood& search) {
    tank.routes.aimAt(tank.goal, tables, search);
    tank.direction = tank.routes.step(tank.cell(), tables);
    if (tank.direction) {
        tank.status = TankStatus::Routing;
        followGrid(tank.body, centreOf(tank.cell()), *tank.direction);
    } else {
        standStill(tank, TankStatus::NoPath);
    }
}

} // namespace

Tank tankAt(const Start& start) {
    Tank tank;
    tank.body.position = centreOf(start.cell);
    tank.body.angle = angleOf(facingOf(start.facing));
    tank.gun.turret = tank.body.angle;
    return tank;
}

std::optional<TankNumber> selectedTank(std::span<const Tank> tanks) {
    for (TankNumber number = 0; number < std::ssize(tanks); ++number) {
        if (tanks[number].mode != TankMode::Unselected) {
            return number;
        }
    }
    return std::nullopt;
}

void cycleTank(std::span<Tank> tanks, TankNumber number) {
    Tank& tank = tanks[number];
    switch (tank.mode) {
    case TankMode::Unselected:
        if (const std::optional<TankNumber> former = selectedTank(tanks)) {
            tanks[*former].mode = TankMode::Unselected;
        }
        tank.mode = TankMode::AutoPath;
        break;
    case TankMode::AutoPath:
        tank.mode = TankMode::Manual;
        tank.hasGoal = false;
        tank.status = TankStatus::Idle;
        tank.direction.reset();
        break;
    case TankMode::Manual: tank.mode = TankMode::Unselected; break;
    }
}

void steerTank(Tank& tank, const PathTables& tables, Flood& search) {
    if (tank.mode == TankMode::Manual) {
        return;
    }
    if (!tank.hasGoal) {
        standStill(tank, TankStatus::Idle);
    } else if (tank.cell() == tank.goal) {
        settleOnGoal(tank);
    } else {
        followRoute(tank, tables, search);
    }
}

} // namespace mapkiln
