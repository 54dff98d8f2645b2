#pragma once

#include "bake/proof/player.h"
#include "bake/proof/proof.h"

#include <span>

namespace mapkiln {

/// What comes of a play's steps.
struct PlayRecord {
    /// The start, and then where each step ends; or the start again, if the player quits there.
    std::vector<Cell> cells;
    std::vector<PlayEvent> events;
};

PlayRecord recordOf(const Play& play, const RegionGraph& graph);

/// "take", "open", "press", "pass", "warp", "drop", "reach" or "quit".
std::string_view verbOf(const PlayEvent& event, const DungeonRules& rules);
/// `open "west door"`.
std::string describe(const PlayEvent& event, const DungeonRules& rules);

/// `take "key", open "west door"; the lock "east door" now needs key, and none is left within reach`. The
/// proof must hold the play that ends in a soft lock.
std::string storyOfSoftLock(const Proof& proof);

/// Why no play gets past: `the lock "ford" needs raft, and no item gives one`.
std::string describe(const Blocker& blocker, const Proof& proof);

} // namespace mapkiln
