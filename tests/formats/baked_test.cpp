#include "formats/baked/emitter.h"
#include "formats/import/grids/text_grid.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// A C program that prints a baked array as a text grid.
std::string printerOf(const char* header, const char* array, const Geometry& geometry) {
    return fmt::format(R"(#include <stdio.h>
#include "{0}"
int main(void) {{
    for (int y = 0; y < {3} * {5}; ++y, putchar('\n'))
        for (int x = 0; x < {2} * {4}; ++x)
            putchar({1}[(y / {5} * {2} + x / {4}) * {5} + y % {5}] >> (x % {4}) & 1 ? '#' : '.');
}})",
                       header, array, geometry.screenCount.width, geometry.screenCount.height,
                       geometry.screenSize.width, geometry.screenSize.height);
}

void bakeInto(const TempFolder& scratch, const Map& map) {
    for (const BakedFile& file : bakeFiles(Baker(map), {{"map"}}).files) {
        scratch.write(file.name, file.bytes);
    }
}

} // namespace

TEST_CASE("A baked map_data.c compiles, and holds the map") {
    for (const Profile& profile : {kTankCombat, kTankCombat4x4}) {
        const TempFolder scratch;
        const Map map = generateMap(profile, profile.geometry, 9);
        bakeInto(scratch, map);
        scratch.write("map.h", fmt::format("#include <stdint.h>\n#define N_SCREENS {}\n#define GRID_H "
                                           "15\nextern const uint32_t GRID_INIT[N_SCREENS * GRID_H];\n",
                                           profile.geometry.screenCount.area()));
        scratch.write("main.c", printerOf("map.h", "GRID_INIT", map.geometry()));
        CHECK(compileAndRunC(scratch, {"main.c", "map_data.c"}) == writeTextMap(map));
    }
}

TEST_CASE("A baked rooms map needs nothing but its own header") {
    const TempFolder scratch;
    const Map map = generateMap(kRooms, {{3, 2}, {32, 7}, false}, 9);
    bakeInto(scratch, map);
    scratch.write("main.c", printerOf("map_data.h", "MAP_WALLS", map.geometry()));
    CHECK(compileAndRunC(scratch, {"main.c", "map_data.c"}) == writeTextMap(map));
}
