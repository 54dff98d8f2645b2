#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// The path tables, little-endian and with no header. Refused if a distance does not fit, even when forced.
std::vector<BakedFile> emitTableBinaries(const BakeInputs& inputs);

/// Throws a `BakeRefused` if an L1 distance does not fit in a byte.
void requireByteBound(const PathTables& tables);
/// Returns the tables including L2. The baker skips L2 when the map is over the edge-point cap, but a forced
/// bake must still write it.
PathTables tablesWithL2(const Baker& baked);

} // namespace mapkiln
