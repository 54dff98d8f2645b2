#include "bake/paths/route_field.h"
#include "formats/baked/emitter.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

TEST_CASE("Several baked maps link into one program, and their router agrees with ours") {
    const TempFolder scratch;
    Random random(12);
    std::string includes = "#include <stdio.h>\n";
    std::string calls;
    std::string wanted;
    std::vector<std::string> sources;
    for (int round = 0; round < 8; ++round) {
        const Baker baked(round == 0 ? drawnMap({"..#.", "..#."}, {4, 2}) : noiseMap(random));
        const std::string prefix = fmt::format("World{}", round);
        for (const BakedFile& file :
             bakeFiles(baked, {{"map", "l1", "l2", "placements"}, true, prefix}).files) {
            const std::string path = scratch.write(file.name, file.bytes);
            path.ends_with(".c") ? sources.push_back(path)
                                 : static_cast<void>(includes += fmt::format("#include \"{}\"\n", file.name));
        }
        CHECK(loadMap(scratch / (prefix + "_map_data.c")).terrain == baked.map().terrain);
        calls += fmt::format(
            "printf(\"%d %d\\n\", WORLD{0}_STARTS[0].x, (int)WORLD{0}_TUNABLES.bolt_speed);\n", round);
        wanted += fmt::format("{} 256\n", baked.map().firstStart().x);
        for (int trip = 0; trip < 60; ++trip) {
            const Cell from = anyCell(baked.map().geometry(), random);
            const Cell to = anyCell(baked.map().geometry(), random);
            calls += fmt::format("WALK(world{}, {}, {})\n", round, toString(from), toString(to));
            const std::vector<Cell> route = gameRoute(baked.tables(), from, to);
            for (std::size_t step = 1; step < route.size(); ++step) {
                wanted += fmt::format("{} to go, {} ", route.size() - step, toString(route[step]));
            }
            wanted += route.empty() ? "-1\n" : "0\n";
        }
    }
    sources.push_back(scratch.write("main.c", includes + R"(
#define WALK(w, a, b, c, d) { w##_route r = w##_route_next(a, b, c, d); \
    for (; r.steps > 0; r = w##_route_next(r.x, r.y, c, d)) printf("%d to go, %d,%d ", (int)r.steps, r.x, r.y); \
    printf("%d\n", (int)r.steps); }
int main(void) {)" + calls + "}\n"));
    CHECK(compileAndRunC(scratch, sources) == wanted);

    sources.back() = scratch.write("headers.c", includes.substr(includes.find('\n')));
    for (const char* language : {"c -std=c11", "c++ -std=c++11"}) {
        CHECK(
            runShell(fmt::format("'" MAPKILN_C_COMPILER
                                 "' -x {} -ffreestanding -fsyntax-only -Wall -Wextra -Wpedantic -Werror '{}'",
                                 language, fmt::join(sources, "' '"))) == 0);
    }
}

TEST_CASE("route.h counts the walk that it gives, even where that is not the shortest") {
    const TempFolder scratch;
    const Baker baked(loadMap(sourcePath("tests/data/detour.kiln.json")));
    for (const BakedFile& file : bakeFiles(baked, {{"l1", "l2"}, true}).files) {
        scratch.write(file.name, file.bytes);
    }
    scratch.write("main.c", R"(#include <stdio.h>
#include "route.h"
enum { WIDTH = MAP_SCREENS_X * MAP_SCREEN_W, CELLS = MAP_SCREENS * MAP_SCREEN_CELLS };
int main(void) {
    int miscounted = 0;
    for (int from = 0; from < CELLS; ++from)
        for (int to = 0; to < CELLS; ++to) {
            const map_route first = map_route_next(from % WIDTH, from / WIDTH, to % WIDTH, to / WIDTH);
            miscounted += first.steps > 0 &&
                          first.steps != 1 + map_route_next(first.x, first.y, to % WIDTH, to / WIDTH).steps;
        }
    printf("%d steps, %d miscounted", (int)map_route_next(7, 11, 9, 10).steps, miscounted);
})");
    CHECK(shortestRoute(baked.map().terrain, {7, 11}, {9, 10}).size() - 1 == 15);
    CHECK(compileAndRunC(scratch, {"main.c", "l1.c", "l2.c"}) == "21 steps, 0 miscounted");
}

TEST_CASE("A table too large for a C compiler is refused, pointing to bin") {
    const Baker baked(makeMap(kRooms, Terrain({{8, 8}, {32, 24}, false}, Tile::Wall)));
    try {
        bakeFiles(baked, {{"l1"}, true});
        FAIL("It was baked");
    } catch (const BakeRefused& refusal) {
        CHECK_THAT(refusal.what(), Contains("--emit bin"));
    }
}
