#pragma once

#include "bake/paths/route_field.h"
#include "sim/combat/field_of_view.h"
#include "sim/swarm/mite.h"

namespace mapkiln {

using TankNumber = int;

enum class TankMode : std::uint8_t { Unselected, AutoPath, Manual };
enum class TankStatus : std::uint8_t { Idle, Routing, Arrived, NoPath };

/// A spent bolt keeps its values, which the state hash still reads.
struct Bolt {
    bool live = false;
    Position position;
    Angle angle{};
    int flown = 0;
    std::optional<MiteNumber> intended;
};

struct Gun {
    Angle turret{};
    int cooldown = 0;
    std::optional<MiteNumber> target;
    std::array<Bolt, 4> bolts;
    FieldOfView view;
};

struct Tank {
    Body body;
    Gun gun;
    TankMode mode = TankMode::Unselected;
    TankStatus status = TankStatus::Idle;
    bool hasGoal = false;
    /// Kept after `hasGoal` is cleared, because the state hash still reads it.
    Cell goal;
    std::optional<Compass> direction;
    RouteField routes;
    /// For statistics. No rule or hash reads it.
    int kills = 0;

    Cell cell() const { return cellOf(body.position); }
};

Tank tankAt(const Start& start);

std::optional<TankNumber> selectedTank(std::span<const Tank> tanks);
/// Cycles the mode: unselected, auto-path, manual, unselected. At most one tank is selected.
void cycleTank(std::span<Tank> tanks, TankNumber number);
/// Sets the tank's buttons to follow its route. Does nothing in manual mode.
void steerTank(Tank& tank, const PathTables& tables, Flood& search);

} // namespace mapkiln
