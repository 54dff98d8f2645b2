#pragma once

#include "bake/paths/doors.h"
#include "sim/territory/territory_tracker.h"

#include <functional>
#include <map>

namespace mapkiln {

/// Counts per cell and per door, which can be summed over trials.
struct HeatMaps {
    explicit HeatMaps(Size world) : traffic(world), kills(world), stalls(world), orange(world), blue(world) {}

    /// How many times a tank or a mite entered the cell.
    Grid<std::int64_t> traffic;
    Grid<std::int64_t> kills;
    /// Seconds that tanks and mites spent in the cell beyond their first three.
    Grid<std::int64_t> stalls;
    /// Seconds for which each team held the cell.
    Grid<std::int64_t> orange;
    Grid<std::int64_t> blue;
    /// The cells of each key are in reading order.
    std::map<Crossing, std::int64_t> doors;

    void add(const HeatMaps& other);
};

/// The results of one game, with the tanks patrolling automatically.
struct Trial {
    GameSeed seed = 0;
    /// When a hunting mite first came within a cell of a tank.
    std::optional<Tick> firstContact = {};
    int kills = 0;
    /// The share of living mites that were hunting, over the whole game, in hundredths of a percent.
    int hunting = 0;
    int tripsCompleted = 0;
    /// Trips where there was no path, or the tank stayed in one cell for ten seconds.
    int tripsFailed = 0;
    /// Mites that, at the end, were in a wall or had stayed in one cell for ten seconds.
    int stuckMites = 0;
    /// The most mites waiting at once for room in their nests.
    int nestQueue = 0;
    int routeSlots = 0;
    /// At the end of the game.
    Coverage territory = {};
};

/// Plays one trial on a copy of a game at tick 0. Each tank takes its trips from `goals`, in an order that
/// depends only on the seed. `eachSecond` may throw to cancel it.
Trial playTrial(Game game, GameSeed seed, Tick ticks, std::span<const Cell> goals, HeatMaps& heat,
                const std::function<void()>& eachSecond);

} // namespace mapkiln
