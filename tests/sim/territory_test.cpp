#include "formats/territory/wire.h"
#include "sim/state_hash.h"
#include "sim/timeline.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

constexpr Paint dab(Team team, int amount = 500) {
    return {team, amount, 0};
}

} // namespace

TEST_CASE("Territory is addressed by flooring, and painted in discs") {
    Territory territory;
    CHECK(territory.cellAt({0, 1999}) == Cell{64, 64});
    CHECK(territory.cellAt({-1, -128000}) == Cell{63, 0});
    CHECK_FALSE(territory.cellAt({-128001, 0}));
    CHECK_FALSE(territory.cellAt({0, 128000}));
    territory.paint({9, 9}, {});
    CHECK(territory.takeChanges() == std::vector<Cell>{{9, 8}, {8, 9}, {9, 9}, {10, 9}, {9, 10}});
    territory.paint({0, 0}, {.radius = 2});
    CHECK(territory.takeChanges().size() == 6);
    Territory wrapping({.wraps = true});
    wrapping.paint({0, 0}, {.radius = 2});
    CHECK(wrapping.takeChanges().size() == 13);
}

TEST_CASE("The owner follows the newest ten layers, and their expiry") {
    Territory territory;
    const auto after = [&](Team team, int amount) {
        territory.paint({1, 1}, dab(team, amount));
        return territory.ownerOf({1, 1});
    };
    CHECK(after(Team::Orange, 100) == Owner::Neutral);
    CHECK(after(Team::Orange, 5000) == Owner::Orange);
    territory.advanceTo(10);
    CHECK(after(Team::Blue, 5100) == Owner::Contested);
    territory.advanceTo(3599);
    CHECK(territory.ownerOf({1, 1}) == Owner::Contested);
    territory.advanceTo(3600);
    CHECK(territory.ownerOf({1, 1}) == Owner::Blue);
    for (int layer = 0; layer < 9; ++layer) {
        CHECK(after(Team::Orange, 20) == Owner::Blue);
    }
    CHECK(after(Team::Orange, 20) == Owner::Orange);

    Territory lasting({.lifetime = std::nullopt});
    lasting.paint({1, 1}, {});
    lasting.advanceTo(1000000);
    CHECK(lasting.ownerOf({1, 1}) == Owner::Orange);
}

TEST_CASE("An exact quarter reads 25%, and high ground outweighs low") {
    Territory territory;
    HeightMap heightMap;
    for (const Cell cell : CellRect{{0, 0}, {64, 64}}) {
        territory.paint(cell, dab(Team::Orange));
        territory.paint(cell + Offset{64, 0}, dab(Team::Blue));
        heightMap.heights.set(cell, 9, territory.size());
        heightMap.heights.set(cell + Offset{64, 0}, 10, territory.size());
    }
    territory.setHeightMap(heightMap);
    CHECK(territory.coverage() == Coverage{2500, 2500, 5000, 2500, 3750});
    const WireBytes delta = takeDelta(territory);
    CHECK(WireBytes(delta.end() - 4, delta.end()) == WireBytes{127, 63, 2, 127});
}

TEST_CASE("Watching territory changes no hash, keeps off walls, and survives scrubbing") {
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    Game alone(map);
    Timeline watched(map, alone.world().tables);
    while (alone.now() < 180) {
        alone.tick();
        watched.tick();
    }
    CHECK(finalHash(watched.game()) == finalHash(alone));
    CHECK(watched.territory().ownerOf({0, 6}) == Owner::Neutral);
    CHECK(watched.territory().coverage().blue > 2000);
    watched.seek(60);
    CHECK(watched.territory().coverage() == watched.coverageBySecond()[1]);
}
