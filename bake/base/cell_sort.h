#pragma once

#include "bake/base/coordinates.h"

#include <vector>

namespace mapkiln {

/// Puts cells in reading order, and removes repeats.
void sortAndDeduplicate(std::vector<Cell>& cells);

} // namespace mapkiln
