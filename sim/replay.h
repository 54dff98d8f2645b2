#pragma once

#include "sim/game.h"
#include "sim/state_hash.h"

#include <functional>
#include <map>

namespace mapkiln {

/// A day.
inline constexpr int kMostReplayTicks = 24 * 60 * 60 * kTicksPerSecond;

struct TimedEvent {
    /// It applies just before this tick runs.
    Tick tick = 0;
    Event event;
};

/// How things stood at the start of a replay, where that may not be how its map has them.
struct ReplayStart {
    std::map<Cell, Tile> cells;
    /// Empty where they are the map's.
    std::vector<Entity> starts;
    std::vector<Cell> nests;
    std::map<std::string, int> tunables;

    Map of(Map map) const;
};

struct Replay {
    Tick ticks = 0;
    /// By tick, and within a tick in the order they apply.
    std::vector<TimedEvent> events;
    ReplayStart opening = {};
    /// What it ended on when it was recorded.
    std::optional<Hash> hash = {};
};

/// Applies the events at the front that are for the coming tick, and tells how many.
std::size_t applyDue(Game& game, std::span<const TimedEvent> events);

/// Plays a game made from its opening through a replay. `watch` sees it at the start and after each tick.
void playReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& watch = {});

} // namespace mapkiln
