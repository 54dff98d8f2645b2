#include "bake/baker/budget.h"
#include "bake/overlays/overlay.h"
#include "bake/paths/choke_points.h"
#include "bake/paths/route_field.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("The choke points are just the cells whose loss makes more regions") {
    Random random(5);
    for (int round = 0; round < 25; ++round) {
        Terrain terrain = noiseMap(random).terrain;
        Grid<bool> chokes(terrain.tiles().size());
        for (const ChokePoint& point : chokePoints(terrain)) {
            chokes[point.cell] = true;
        }
        const int regions = Regions(terrain).count();
        for (int trial = 0; trial < 40; ++trial) {
            const Cell cell = anyCell(terrain.geometry(), random);
            Terrain without = terrain;
            without.set(cell, Tile::Wall);
            CAPTURE(round, cell);
            CHECK(chokes[cell] == (Regions(without).count() > regions));
        }
    }
}

TEST_CASE("The distance overlay's arrows are the game's next steps") {
    const Baker baked(faultyMap("detour-two-doors.txt"));
    const Cell goal{1, 7};
    const Drawing drawing = drawDistances(baked, goal);
    const std::vector<Cell> route = gameRoute(baked.tables(), {90, 73}, goal);
    REQUIRE(route.size() > 50);
    for (std::size_t step = 1; step < route.size(); ++step) {
        CHECK(baked.map().geometry().neighbour(route[step - 1], *drawing.arrows[route[step - 1]]) ==
              route[step]);
    }
}

TEST_CASE("Every overlay has a legend, on any map") {
    for (const std::string name : {"all-wall.txt", "open-field.txt", "sealed-room.txt"}) {
        const Baker baked(faultyMap(name));
        for (const Overlay& overlay : allOverlays()) {
            CHECK_THAT(overlay.draw(baked, Cell{1, 7}).legend, !IsEmpty());
        }
    }
}

TEST_CASE("The budget sets a map's figures against their limits") {
    const std::vector<BudgetLine> lines = budgetOf(Baker(faultyMap("longest-in-screen-189.txt")));
    CHECK(std::pair(lines[0].used, lines[0].limit) == std::pair<std::int64_t, std::int64_t>(218, 255));
    CHECK(std::pair(lines[1].used, lines[1].limit) == std::pair<std::int64_t, std::int64_t>(189, 254));
    CHECK(lines.back().used == 64 * 45150);
}
