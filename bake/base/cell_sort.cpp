#include "bake/base/cell_sort.h"

#include <algorithm>

namespace mapkiln {

void sortAndDeduplicate(std::vector<Cell>& cells) {
    // Most lists are made in order.
    if (!std::is_sorted(cells.begin(), cells.end())) {
        std::sort(cells.begin(), cells.end());
    }
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

} // namespace mapkiln
