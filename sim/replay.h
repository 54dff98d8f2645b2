#pragma once

#include "sim/game.h"

#include <functional>

namespace mapkiln {

struct TimedEvent {
    /// It applies just before this tick runs.
    Tick tick = 0;
    Event event;
};

struct Replay {
    Tick ticks = 0;
    /// By tick, and within a tick in the order they apply.
    std::vector<TimedEvent> events;
};

/// Plays a new game through a replay. `watch` sees it at the start and after each tick.
void playReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& watch = {});

} // namespace mapkiln
