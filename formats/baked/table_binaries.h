#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// The path tables, little-endian and with no header. Refused if a distance does not fit, even when forced.
std::vector<BakedFile> emitTableBinaries(const BakeInputs& inputs);

/// Throws a `BakeRefused`.
void requireByteBound(const PathTables& tables);
/// With L2, which the baker leaves out while over the cap but a forced bake must still write.
PathTables wholeTables(const Baker& baked);

} // namespace mapkiln
