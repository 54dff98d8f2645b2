#include "bake/overlays/overlay.h"
#include "bake/paths/door_ranking.h"
#include "bake/paths/flood.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// The sum of the shortest distances between all cells that `counted` has open.
double sumOfAllRoutes(const Terrain& terrain, const Terrain& counted) {
    double sum = 0;
    for (const Cell from : terrain.geometry().cells()) {
        if (counted[from] == Tile::Open) {
            const Flood flood(terrain, from);
            for (const Cell to : flood.reached()) {
                sum += counted[to] == Tile::Open ? flood.distance(to) : 0;
            }
        }
    }
    return sum;
}

Terrain withDoorClosed(Terrain terrain, const Door& door) {
    for (const Cell cell : door.cells()) {
        terrain.set(cell, Tile::Wall);
    }
    return terrain;
}

} // namespace

TEST_CASE("Doors, borders and the cost of a patch all agree with the edge points") {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        Map map = noiseMap(random);
        const int before = EdgePoints(map.terrain).count();
        int inDoors = 0;
        for (const Door& door : doorsOf(map.terrain)) {
            inDoors += door.edgePoints();
        }
        CHECK(inDoors == before);

        std::vector<CellAssignment> edits;
        for (int edit = 0; edit < 30; ++edit) {
            const Cell cell = anyCell(map.geometry(), random);
            edits.emplace_back(cell, random.below(2));
        }
        const Patch patch = Patch::assigning(map, MapLayer::Walls, edits);
        const int predicted = edgePointChange(map.terrain, patch);
        patch.applyTo(map);
        CHECK(predicted == EdgePoints(map.terrain).count() - before);
    }
}

TEST_CASE("A door's estimated harm is close to the true one, and a needed door says what it would cut off") {
    const Terrain terrain = generateMap(kRooms, {{4, 3}, {7, 6}, false}, 3).terrain;
    const std::vector<RankedDoor> ranked = rankDoors(terrain);
    REQUIRE(ranked.front().harm.cutsOff == 0);
    REQUIRE(ranked.back().harm.cutsOff > 0);
    for (const auto& [door, harm] : ranked) {
        const Terrain closed = withDoorClosed(terrain, door);
        const Regions regions(closed);
        CHECK(harm.cutsOff == regions.openCells() - regions.sizeOf(regions.largest()));
        if (harm.cutsOff == 0) {
            const double exact = sumOfAllRoutes(closed, closed) / sumOfAllRoutes(terrain, closed) - 1;
            CHECK(std::abs(harm.growth - exact) < 0.002 + exact / 8);
        }
    }
}

TEST_CASE(
    "Over the cap, the costliest border is named and marked, and the overlay gives each border's cost") {
    Map map = generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Centred);
    map.terrain.paste(Tiles({18, 2}, Tile::Open), {21, 29});
    const Baker baked(map);
    const Finding& finding = baked.findings().front();
    REQUIRE(finding.code == FindingCode::EdgeCap);
    CHECK_THAT(finding.message, Contains("36 between screens 1,1 and 1,2"));
    CHECK(boundsOf(finding.cells) == CellRect{{21, 29}, {18, 2}});

    int total = 0;
    for (const Drawing::Label& label : drawBorderCosts(baked, {}).labels) {
        total += label.value;
    }
    CHECK(total == 258);
}
