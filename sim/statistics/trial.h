#pragma once

#include "bake/figures/subjects.h"
#include "bake/paths/doors.h"
#include "sim/statistics/patrol.h"
#include "sim/territory/territory_tracker.h"

#include <functional>
#include <map>

namespace mapkiln {

/// Counts per cell and per door, which can be summed over trials.
struct HeatMaps {
    explicit HeatMaps(Size world)
        : traffic(world), tanks(world), kills(world), hunters(world), stalls(world), orange(world),
          blue(world) {}

    /// How many times a tank or a mite entered the cell.
    Grid<std::int64_t> traffic;
    /// The same for tanks alone.
    Grid<std::int64_t> tanks;
    Grid<std::int64_t> kills;
    /// Seconds that hunting mites spent in the cell.
    Grid<std::int64_t> hunters;
    /// Seconds that tanks and mites spent in the cell beyond their first three.
    Grid<std::int64_t> stalls;
    /// Seconds for which each team held the cell.
    Grid<std::int64_t> orange;
    Grid<std::int64_t> blue;
    /// The cells of each key are in reading order.
    std::map<Crossing, std::int64_t> doors;

    /// Counts a step in `doors`, if it leads into another screen.
    void countCrossing(const Geometry& geometry, Cell from, Cell onto);
    void add(const HeatMaps& other);
};

/// A hunting mite is near a tank if it is within this many cells, along both axes.
inline constexpr int kNearbyCells = 5;

struct TankResult {
    int kills = 0;
    int tripsCompleted = 0;
    int stalledSeconds = 0;
    /// The mean number of hunting mites near it.
    double hunters = 0;
    /// When a hunting mite that had come from a nest was first near it, or else the length of the game.
    Tick nestContact = 0;
};

struct DistrictResult {
    std::int64_t kills = 0;
    std::int64_t tankEntries = 0;
    /// Of tanks and mites.
    std::int64_t stalledSeconds = 0;
    /// The mean number of hunting mites in it.
    double hunters = 0;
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
    std::int64_t tankEntries = 0;
    std::int64_t stalledSeconds = 0;
    /// The cells that have stalled seconds, in reading order.
    std::vector<std::pair<Cell, std::int64_t>> stalls = {};
    std::vector<TankResult> tanks = {};
    std::vector<DistrictResult> districts = {};
};

/// What all the trials of a batch have in common.
struct TrialPlan {
    Tick ticks = 0;
    /// Where the tanks patrol to.
    std::span<const Cell> goals;
    std::span<const FigureSubject> districts;
};

/// Plays one trial on a copy of a game at tick 0. `heat` must be empty. `eachSecond` may throw to cancel it.
Trial playTrial(Game game, GameSeed seed, const TrialPlan& plan, HeatMaps& heat,
                const std::function<void()>& eachSecond);

} // namespace mapkiln
