#pragma once

#include "bake/proof/play_search.h"

namespace mapkiln {

/// A play into a trap: a place with no way to a goal or out of the map, even with every lock open. It follows
/// no inventories, and so works past any budget of the proof's. A trap that needs no key to fall into is
/// always found. One behind locks is found if a player who takes and opens whatever is nearest comes to it.
std::optional<Play> playIntoTrap(const RegionGraph& graph, const Progress& progress);

} // namespace mapkiln
