#pragma once

#include "sim/territory/territory_watch.h"

#include <functional>
#include <map>

namespace mapkiln {

/// Two cells that face each other across a border, the earlier in reading order first.
using Door = std::pair<Cell, Cell>;

/// Counts by place. Those of several trials add up.
struct Heat {
    explicit Heat(Size world) : traffic(world), kills(world), orange(world), blue(world) {}

    /// Times that a tank or a mite came in.
    Grid<std::int64_t> traffic;
    Grid<std::int64_t> kills;
    /// Seconds for which each team held the cell.
    Grid<std::int64_t> orange;
    Grid<std::int64_t> blue;
    std::map<Door, std::int64_t> doors;

    void add(const Heat& other);
};

/// What happened in one game, with the tanks patrolling by themselves.
struct Trial {
    GameSeed seed = 0;
    /// When a hunting mite first came within a cell of a tank.
    std::optional<Tick> firstContact = {};
    int kills = 0;
    /// Of the living, over the whole game, in hundredths of a percent.
    int hunting = 0;
    int tripsCompleted = 0;
    /// There was no path, or the tank stayed in one cell for ten seconds.
    int tripsFailed = 0;
    /// At the end: in a wall, or in one cell for ten seconds.
    int stuckMites = 0;
    /// The most mites waiting at once for room in their nests.
    int nestQueue = 0;
    int routeSlots = 0;
    /// At the end.
    Coverage territory = {};
};

/// Plays a copy of a new game.  `eachSecond` may throw to end it.
Trial playTrial(Game game, GameSeed seed, Tick ticks, Heat& heat, const std::function<void()>& eachSecond);

} // namespace mapkiln
