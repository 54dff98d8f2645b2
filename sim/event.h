#pragma once

#include "sim/game_random.h"
#include "sim/tank.h"
#include "sim/walker.h"
#include "sim/world.h"

#include <variant>

namespace mapkiln {

/// Everything that a player or designer can do to a running game. Events apply between ticks.
namespace event {

struct Cycle {
    TankNumber tank = 0;
};
struct Route {
    TankNumber tank = 0;
    Cell goal;
};
struct Input {
    TankNumber tank = 0;
    Buttons buttons;
};
struct Walk {
    Stride stride;
};

struct ToggleWall {
    Cell cell;
};
struct Reseed {
    GameSeed seed = kFirstSeed;
};
struct MoveNest {
    NestNumber nest = 0;
    Cell cell;
};
struct Tune {
    Tunable tunable;
    int value = 0;
};
/// The tank begins afresh on this cell.
struct PlaceTank {
    TankNumber tank = 0;
    Cell cell;
};

} // namespace event

using Event = std::variant<event::Cycle, event::Route, event::Input, event::Walk, event::ToggleWall,
                           event::Reseed, event::MoveNest, event::Tune, event::PlaceTank>;

/// Returns why the event is invalid in this world, or nothing if it is valid.
std::optional<std::string> whyRefused(const Event& event, const Profile& profile, const Geometry& geometry,
                                      const GameSetup& setup);

} // namespace mapkiln
