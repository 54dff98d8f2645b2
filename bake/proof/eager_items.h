#pragma once

#include "bake/proof/state_bits.h"

namespace mapkiln {

/// A partial-order reduction. For each node, the bits of the items beside it that a search may take on
/// entering, instead of also following the plays that leave them.
///
/// Leaving an item cannot matter if a player who is stopped by any lock of its name can fetch it without
/// spending anything. That is so if every step from the item to those locks can be undone, or if there is a
/// way there and back through locks that must be open by then. No such way may pass a gate, or change what a
/// gate tests.
std::vector<Bits> eagerItemsOf(const RegionGraph& graph, const StateBits& bits);

} // namespace mapkiln
