#pragma once

#include "bake/proof/proof.h"

namespace mapkiln {

/// A place that some play comes to, and from which no way leads to a start or a way out, even with every lock
/// and gate open that any play passes.
struct DeadEnd {
    /// A last step that still has a way back.
    struct Entrance {
        Cell from;
        Cell end;
        /// The warp or ledge that the step is taken by, if any.
        std::optional<EntityIndex> entity;
    };

    /// In reading order of `from`. A warp that can be taken from anywhere is listed once.
    std::vector<Entrance> entrances = {};
    int cellCount = 0;
    /// A warp in the place or beside it that is broken or ends in a wall.
    std::optional<EntityIndex> deadWarp = {};
};

/// Every dead end. Places that a step joins, in either direction, are one. There are none where the player
/// may save and quit.
std::vector<DeadEnd> deadEndsOf(const Proof& proof);

} // namespace mapkiln
