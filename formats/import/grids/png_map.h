#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// A pixel to a cell. Dark is wall; what is transparent counts as white.
BareGrid readPngMap(const SourceFile& file, const ImportOptions& options);
std::string writePngMap(const Map& map);

} // namespace mapkiln
