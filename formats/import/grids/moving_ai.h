#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// The `.map` files of the Moving AI pathfinding benchmarks.
BareGrid readMovingAi(const SourceFile& file, const ImportOptions& options);
std::string writeMovingAi(const Map& map);

} // namespace mapkiln
