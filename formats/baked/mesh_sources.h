#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

// Each throws a `FileError` if art that the map names cannot be used.

/// `mesh_data.c`: the stock game's own, or else one that needs only the header that comes with it.
std::vector<BakedFile> emitMeshSource(const Baker& baked, const BakeRequest& request);
/// Every mesh, the town's instances, and where each screen's lie among them.
std::vector<BakedFile> emitTownSource(const Baker& baked, const BakeRequest& request);

} // namespace mapkiln
