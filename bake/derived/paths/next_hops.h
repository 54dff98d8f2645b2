#pragma once

#include "bake/derived/paths/path_tables.h"

namespace mapkiln {

/// L2's second matrix: for every two edge points, row by row, the next point on a shortest way between
/// them, or `WorldTable::kNone`. It follows from the distances and no rule of play reads it, so it is made
/// when it is written out. The tables must have their L2.
std::vector<std::uint16_t> nextHops(const PathTables& tables);

} // namespace mapkiln
