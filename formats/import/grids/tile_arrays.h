#pragma once

#include "formats/import/levels/import.h"
#include "formats/io/c_source.h"

namespace mapkiln {

/// C or C++ with an array to a screen, named `Tiles10` or `Tiles_12_3` by its column and row. Nothing if
/// the source has no such array.
std::optional<BareGrid> readTileArrays(const CSource& source, const SourceFile& file,
                                       const ImportOptions& options);
std::string writeTileArrays(const Map& map);
std::vector<std::string> lostInTileArrays(const Map& map);

} // namespace mapkiln
