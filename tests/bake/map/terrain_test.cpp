#include "bake/map/terrain.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

namespace mapkiln {

TEST_CASE("A row's stretches are what the rule of a step gives, cell by cell") {
    Random random(1);
    for (const int screens : {1, 2, 3, 4, 9}) {
        Terrain terrain({{screens, 1}, {random.between(15, 16), 20}, false});
        const int width = terrain.tiles().size().width;
        for (const Cell cell : terrain.tiles().cells()) {
            terrain.set(cell, random.percent(5 * cell.y) ? Tile::Wall : Tile::Open);
            if (screens % 2 == 0 && cell.y % 3 != 0 && random.percent(30)) {
                terrain.setFences(cell, {static_cast<std::uint8_t>(random.between(1, 15))});
            }
        }
        std::vector<int> buffer(2 * static_cast<std::size_t>(width));
        for (int y = 0; y < terrain.tiles().size().height; ++y) {
            std::vector<int> expected;
            for (const Cell cell : CellRect{{0, y}, {width, 1}}) {
                if (terrain.isOpen(cell) && !terrain.reversibleStepFrom(cell, Compass::West)) {
                    expected.push_back(cell.x);
                }
                if (terrain.isOpen(cell) && !terrain.reversibleStepFrom(cell, Compass::East)) {
                    expected.push_back(cell.x + 1);
                }
            }
            const std::span<const int> found = terrain.findStretches(y, buffer);
            CHECK(std::vector(found.begin(), found.end()) == expected);
        }
    }
}

} // namespace mapkiln
