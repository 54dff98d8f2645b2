#pragma once

#include "bake/paths/path_tables.h"

namespace mapkiln {

/// L2's next-hop matrix, row-major: for each pair of edge points, the next point on a shortest path between
/// them, or `WorldTable::kNone`. It is derived from the distances and the simulation never reads it, so it is
/// computed only for output. `tables` must have an L2.
std::vector<std::uint16_t> nextHops(const PathTables& tables);

} // namespace mapkiln
