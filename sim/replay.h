#pragma once

#include "sim/game.h"
#include "sim/state_hash.h"

#include <functional>
#include <map>

namespace mapkiln {

/// 24 hours.
inline constexpr int kMaxReplayTicks = 24 * 60 * 60 * kTicksPerSecond;

struct TimedEvent {
    /// The event applies just before this tick runs.
    Tick tick = 0;
    Event event;
};

/// The state at the start of a replay, where it may differ from the map.
struct ReplayStart {
    std::map<Cell, Tile> cells;
    /// Empty to use the map's.
    std::vector<Start> starts;
    std::vector<Cell> nests;
    std::map<std::string, int> tunables;

    Map of(Map map) const;
};

struct Replay {
    Tick ticks = 0;
    /// Sorted by tick, and within a tick in the order they apply.
    std::vector<TimedEvent> events;
    ReplayStart opening = {};
    /// The final hash when it was recorded.
    std::optional<Hash> hash = {};
};

/// Applies the leading events that are due before the next tick, and returns how many.
std::size_t applyDueEvents(Game& game, std::span<const TimedEvent> events);

/// Plays a replay on a game created from its `ReplayStart`. Calls `watch` at the start and after each tick.
void playReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& watch = {});

} // namespace mapkiln
