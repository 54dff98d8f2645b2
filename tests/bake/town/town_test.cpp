#include "bake/art/built_in.h"
#include "bake/town/town.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// As the game's towns were recorded: each cell's mesh in hex and its turns, and then the trees.
std::string recordOf(const Town& town, const TownTable& table) {
    std::string text;
    for (const Cell cell : town.geometry().cells()) {
        const auto [mesh, instance] = town.at(cell, table);
        const int turns = instance.cos != 0 ? 1 - instance.cos / 16384 : 2 - instance.sin / 16384;
        text += fmt::format("{:x}{}{}", static_cast<int>(mesh), turns,
                            cell.x == town.geometry().cells().last().x ? "\n" : "");
    }
    for (const Screen screen : town.geometry().screens()) {
        for (const Cell cell : town.geometry().cellsOf(screen)) {
            if (const std::optional<Instance> tree = town.treeAt(cell)) {
                text += fmt::format("tree {} {} {} {}\n", tree->x / 256, tree->y / 256, tree->halfHeight,
                                    tree->halfWidth);
            }
        }
    }
    return text;
}

} // namespace

TEST_CASE("The town is the one that the game laid out") {
    TownTable table = builtInTown();
    table.roadSides = {Sides{0}, {2}, {10}, {9}, {11}, {15}};
    for (const std::string name : {"avenue", "blocks", "ruins", "sealed"}) {
        CAPTURE(name);
        const Map map = loadMap(sourcePath("tests/data/recorded/" + name + ".txt"));
        CHECK(recordOf(Town(map.terrain, map.nests()), table) ==
              readFile(sourcePath("tests/data/recorded/" + name + ".town.txt")).bytes);
    }
}

TEST_CASE("Every town has at most one network of roads") {
    for (const std::string& name : faultyMapNames()) {
        CAPTURE(name);
        const Map map = faultyMap(name);
        const Town town(map.terrain, map.nests());
        Terrain roads(map.geometry(), Tile::Wall);
        for (const Cell cell : map.geometry().cells()) {
            roads.set(cell, town.groundAt(cell) == Ground::Road ? Tile::Open : Tile::Wall);
        }
        CHECK(Regions(roads).count() == (name == "all-wall.txt" || name == "open-field.txt" ? 0 : 1));
    }
}

TEST_CASE(
    "A stranded ring is joined by the shortest strip, and a nest in a doorway costs the far side its roads") {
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
    CHECK(town.groundAt({12, 10}) == Ground::Road);
    CHECK(town.groundAt({14, 10}) == Ground::Grass);
    CHECK(Town(terrain, {}).groundAt({14, 10}) == Ground::Road);
    CHECK(town.at({13, 3}, builtInTown()).instance.tint == Colour{230, 146, 110});
}

TEST_CASE("Each road's asphalt runs to just those sides where there is more road") {
    const Map map = generateMap(kRooms, {{2, 2}, {20, 15}, true}, 4);
    const Town town(map.terrain, {});
    int wrong = 0;
    for (const Cell cell : map.geometry().cells()) {
        const TownInstance road = town.at(cell, builtInTown());
        const Mesh& mesh = builtInTown()[road.mesh].full;
        for (const Compass side : kCompassOrder) {
            const Vector out{1.0 * stepToward(side).dx, 1.0 * stepToward(side).dy, 0};
            const bool isPaved = std::any_of(mesh.begin(), mesh.end(), [&](const Vertex& vertex) {
                return vertex.colour.red < 128 &&
                       dot(road.instance.place(vertex.at()) - road.instance.place({}), out) > 0.49;
            });
            const bool isJoined = town.groundAt(*map.geometry().neighbour(cell, side)) == Ground::Road;
            wrong += town.groundAt(cell) != Ground::Road || isPaved == isJoined ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("An updated town equals a fresh one, and says where buildings and trees came or went") {
    Random random(8);
    Map map = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 2);
    Town town(map.terrain, {});
    for (int edit = 0; edit < 60; ++edit) {
        const Cell cell = anyCell(map.geometry(), random);
        map.terrain.set(cell, inverted(map.terrain[cell]));
        const Town before = town;
        const std::vector<Cell> changed = town.update(map.terrain, {});
        std::vector<Cell> wanted;
        for (const Cell at : map.geometry().cells()) {
            if (at == cell || before.treeAt(at).has_value() != town.treeAt(at).has_value()) {
                wanted.push_back(at);
            }
        }
        CHECK(changed == wanted);
    }
    CHECK(town == Town(map.terrain, {}));
}
