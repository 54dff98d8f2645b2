#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// The path tables, little-endian and with no header. Refused if a distance does not fit, even when forced.
std::vector<BakedFile> emitTableBinaries(const BakeInputs& inputs);

/// Tables whose L1 distances each fit a byte. One space is cut into smaller blocks if need be. For a map with
/// screens, throws a `BakeRefused` if a distance does not fit.
PathTables tablesWithL1(const Baker& baked);
/// Adds L2, which the baker skips when the map is over the edge-point cap, but a forced bake must still
/// write.
PathTables tablesWithL2(PathTables tables);
/// Gives the size of the blocks, if the tables are not cut as the map is. Otherwise empty.
std::string remarkOnBlocks(const PathTables& tables, const Map& map);

} // namespace mapkiln
