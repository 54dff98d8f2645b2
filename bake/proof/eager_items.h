#pragma once

#include "bake/proof/inventory_flags.h"

namespace mapkiln {

/// A partial-order reduction. For each node, the flags of the items beside it that a search may take on
/// entering, instead of also following the plays that leave them.
///
/// Leaving an item cannot matter if a player who is stopped by any lock of its name can fetch it without
/// spending anything. That is so if every step from the item to those locks can be undone, or if there is a
/// way there and back through locks that must be open by then.
std::vector<Flags> eagerItemsOf(const RegionGraph& graph, const InventoryFlags& flags);

} // namespace mapkiln
