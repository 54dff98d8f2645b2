#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// The path tables, little-endian and with no header. Refused if a distance does not fit, even when forced.
std::vector<BakedFile> emitTableBinaries(const Baker& baked);

} // namespace mapkiln
