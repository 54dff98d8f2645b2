#include "bake/base/cell_sort.h"
#include "bake/base/random.h"
#include "tests/support/support.h"

#include <set>

using namespace mapkiln;

TEST_CASE("Cells are sorted without repeats, however thinly they are spread") {
    Random random(1);
    for (const int spread : {1, 64, 65, 200, 5000}) {
        std::vector<Cell> cells(300);
        for (Cell& cell : cells) {
            cell = {random.below(spread) - 7, random.below(spread) - 3};
        }
        const std::set<Cell> wanted(cells.begin(), cells.end());
        sortAndDeduplicate(cells);
        CHECK(cells == std::vector(wanted.begin(), wanted.end()));
    }
}
