#include "bake/town/town.h"
#include "tests/support/support.h"

#include <set>

using namespace mapkiln;

TEST_CASE("Every town has one network of roads, and trees only on grass") {
    for (const std::string& name : faultyMapNames()) {
        CAPTURE(name);
        const Map map = faultyMap(name);
        const Town town(map.terrain, map.setup.nests);
        Terrain roads(map.geometry(), Tile::Wall);
        int wrong = 0;
        for (const Cell cell : map.geometry().cells()) {
            roads.set(cell, town.groundAt(cell) == Ground::Road ? Tile::Open : Tile::Wall);
            wrong += (town.groundAt(cell) == Ground::Building) == map.terrain.isWall(cell) ? 0 : 1;
        }
        for (const Screen screen : map.geometry().screens()) {
            for (const Instance& tree : town.of(screen)[number(MeshId::Tree)]) {
                for (const Cell raw : CellRect{{tree.x / 256 - 1, tree.y / 256 - 1}, {2, 2}}) {
                    wrong += town.groundAt(*map.geometry().locate(raw)) == Ground::Grass ? 0 : 1;
                }
            }
        }
        CHECK(wrong == 0);
        CHECK(Regions(roads).count() == (name == "all-wall.txt" || name == "open-field.txt" ? 0 : 1));
    }
}

TEST_CASE("A stranded ring is joined by the shortest strip, and a nest in a doorway cuts nothing") {
    Terrain terrain({{2, 1}, {13, 15}, false});
    terrain.set({4, 7}, Tile::Wall);
    terrain.paste(Tiles({1, 15}, Tile::Wall), {13, 0});
    terrain.set({13, 3}, Tile::Open);
    const Town town(terrain, std::array{Cell{13, 3}});
    int strip = 0;
    for (const Cell cell : CellRect{{1, 1}, {11, 13}}) {
        strip += town.groundAt(cell) == Ground::Road && !CellRect::around({4, 7}, 1).contains(cell) ? 1 : 0;
    }
    CHECK(strip == 2);
    CHECK(town.groundAt({14, 10}) == Ground::Road);
    CHECK(town.groundAt({12, 10}) == Ground::Road);
}

TEST_CASE("Each road's asphalt runs to just those sides where there is more road") {
    const Map map = generateMap(kRooms, {{2, 2}, {20, 15}, true}, 4);
    const Town town(map.terrain, {});
    const MeshSet meshes = builtInMeshes();
    int wrong = 0;
    for (int mesh = number(MeshId::RoadLone); mesh <= number(MeshId::RoadCrossing); ++mesh) {
        for (const Instance& road : town.of({0, 0})[mesh]) {
            const Cell cell{road.x / 256, road.y / 256};
            for (const Compass side : kCompassOrder) {
                const Vector out{1.0 * stepToward(side).dx, 1.0 * stepToward(side).dy, 0};
                const bool isPaved =
                    std::any_of(meshes[mesh].begin(), meshes[mesh].end(), [&](const Vertex& vertex) {
                        return vertex.colour.red < 100 &&
                               dot(road.place(vertex.at()) - road.place({}), out) > 0.49;
                    });
                wrong +=
                    isPaved == (town.groundAt(*map.geometry().neighbour(cell, side)) == Ground::Road) ? 0 : 1;
            }
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("An updated town equals a fresh one, and most edits touch one screen") {
    Random random(8);
    Map map = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 2);
    Town town(map.terrain, {});
    std::size_t rebuilt = 0;
    for (int edit = 0; edit < 60; ++edit) {
        const Cell cell = anyCell(map.geometry(), random);
        map.terrain.set(cell, inverted(map.terrain[cell]));
        rebuilt += town.update(map.terrain, {}).size();
    }
    CHECK(rebuilt < 120);
    const Town fresh(map.terrain, {});
    std::set<int> used;
    for (const Screen screen : map.geometry().screens()) {
        CHECK((town.of(screen) == fresh.of(screen)));
        for (const Cell cell : map.geometry().cellsOf(screen)) {
            used.insert(number(Town::buildingAt(cell).first));
        }
    }
    CHECK(used.size() >= 8);
}
