#include "formats/baked/emitter.h"
#include "formats/models/art.h"
#include "preview/frame/scenery.h"
#include "sim/game.h"
#include "tests/support/painted_maps.h"
#include "tests/support/stand_in_game.h"

#include <fmt/format.h>

#include <sstream>

using namespace mapkiln;

namespace {

Map paintedTankMap() {
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    paintArea(map, {{150, 112}, {30, 24}}, builtInStyle("Canal"));
    paintArea(map, {{22, 5}, {16, 12}}, builtInStyle("Castle"));
    paintArea(map, {{40, 0}, {20, 15}},
              {"Grove", {{{"pines"}, {"villa"}}, Turning::Random, Colour::hex(0xFF8040)}, {{{"grass"}}}, 50});
    paintArea(map, {{60, 0}, {20, 15}},
              {"Dusk",
               {{}, Turning::Random, Colour::hex(0x8080FF)},
               {{}, Turning::Random, Colour::hex(0xC0C0C0)},
               5},
              Compass::South);
    return map;
}

int quarterTurnsOf(const Instance& instance) {
    return instance.cos != 0 ? 1 - instance.cos / 16384 : 2 - instance.sin / 16384;
}

/// A program that gives the stand-in's town code these walls, and the game's own choices for them.
std::string townProgram(const World& world, const TownTable& table) {
    const Town town(world.terrain(), world.setup.nests);
    std::vector<std::uint32_t> grid(960);
    std::vector<int> chosen;
    std::vector<int> trees;
    for (const Cell cell : world.geometry().cells()) {
        grid[world.geometry().number(world.geometry().screenOf(cell)) * 15 + cell.y % 15] |=
            (world.terrain().isWall(cell) ? 1U : 0U) << (cell.x % 20);
        chosen.push_back(4 * static_cast<int>(town.at(cell, table).mesh) +
                         quarterTurnsOf(town.at(cell, table).instance));
        trees.push_back(town.treeAt(cell) ? 1 : 0);
    }
    return fmt::format(
        "#include <stdint.h>\nvoid print_town(const uint32_t*, const int16_t*, const int16_t*);\n"
        "static const uint32_t grid[] = {{{}}};\nstatic const int16_t chosen[] = {{{}}}, trees[] = {{{}}};\n"
        "int main(void) {{ print_town(grid, chosen, trees); }}\n",
        fmt::join(grid, ","), fmt::join(chosen, ","), fmt::join(trees, ","));
}

/// A cell of the preview's town, as the stand-in prints it. The stand-in gives a nest no hue.
std::string lineFor(const Town& town, const TownTable& table, Cell cell) {
    const auto [mesh, instance] = town.at(cell, table);
    const Colour tint = mesh == table.landmark ? kNoTint : instance.tint;
    return fmt::format("{} {} FF{:02X}{:02X}{:02X} {} {} {} {:d}", static_cast<int>(mesh),
                       quarterTurnsOf(instance), tint.blue, tint.green, tint.red, table[mesh].full.size(),
                       table[mesh].imposter.size(), table[mesh].block.size(), town.treeAt(cell).has_value());
}

} // namespace

TEST_CASE("A shipped game draws the preview's mesh, turn, tint and tree on every cell, even where walls were "
          "toggled",
          "[tools]") {
    const StandInGame game;
    const auto before = game.contents();
    const Map map = paintedTankMap();
    saveMap(map, game / "a.kiln.json");
    const Outcome refused = mapkilnCommand({"ship", game / "a.kiln.json", game.root()});
    INFO(refused.err);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.out, Contains("map_paint_tree(cx, cy, corner_has_tree(trees, cx, cy))"));
    const Outcome shipped = mapkilnCommand({"ship", game / "a.kiln.json", game.root(), "--set-up"});
    REQUIRE(shipped.status == 0);
    CHECK_THAT(shipped.err, Contains("the paint weighs"));

    Game played(map);
    for (const Cell cell :
         {Cell{0, 0}, Cell{5, 5}, Cell{30, 14}, Cell{31, 13}, Cell{45, 5}, Cell{60, 0}, Cell{65, 5}}) {
        played.apply(event::ToggleWall{cell});
    }
    const auto paint = std::make_shared<const TownPaint>(map);
    const auto library =
        std::make_shared<const MeshLibrary>(loadArt(withGameFolder(map.settings.art, game.root()), {},
                                                    ArtScope::BodiesAndTown, {}, paint->usedMeshes())
                                                .library);
    CHECK(library->town.paintMeshes.size() < paint->meshes().size() - 10);
    Scenery scenery;
    scenery.follow(played.world(), library, {.shadows = Shadows::Off}, paint);
    std::istringstream printed(
        compileAndRunC(game, {game.write("town.c", townProgram(played.world(), library->town)),
                              game.root() + "/src/staticmap.c", game.root() + "/src/map_mesh_data.c"}));
    std::vector<std::string> wrong;
    for (std::string line; const Cell cell : map.geometry().cells()) {
        if (std::getline(printed, line);
            line != lineFor(scenery.town(), library->town, cell) && wrong.size() < 10) {
            wrong.push_back(fmt::format("{}: {}, not {}", toString(cell), line,
                                        lineFor(scenery.town(), library->town, cell)));
        }
    }
    CHECK_THAT(wrong, IsEmpty());

    // The game now includes the header, so a bake of an unpainted map must write it too.
    saveMap(generateMap(kTankCombat, kTankCombat.geometry, 1), game / "a.kiln.json");
    REQUIRE(mapkilnCommand({"bake", game / "a.kiln.json", "-o", game.root()}).status == 0);
    CHECK_THAT(game.read("src/paint.h"), !Contains("MAP_PAINT_COATS"));
    CHECK_THAT(game.read("src/map_mesh_data.h"), Contains("#define MAP_LOD2_OFFSET 16\n"));
    CHECK_THAT(game.play(), StartsWith("walls "));
    REQUIRE(mapkilnCommand({"ship", "--restore", game.root()}).status == 0);
    CHECK(game.contents() == before);
}

TEST_CASE("The baked town has the paint, and no other table changes with it") {
    Map map = drawnMap({"####", "#..#", "####"}, {4, 3});
    const auto bakedText = [&](const std::vector<std::string>& emitters) {
        std::string text;
        for (const BakedFile& file : bakeFiles(Baker(map), {emitters}).files) {
            text += file.bytes;
        }
        return text;
    };
    const std::vector<std::string> others{"map", "meshes", "l1", "l2", "router", "placements"};
    const std::string unpainted = bakedText(others);
    paintArea(map, {{1, 0}, {1, 1}}, {"Red", {{{"crates"}}, Turning::Fixed, Colour::hex(0xFF0000)}},
              Compass::South);
    CHECK(bakedText(others) == unpainted);
    const std::string town = bakedText({"town"});
    CHECK_THAT(town, Contains("MAP_TOWN_MESH_CHAPEL,\n    MAP_TOWN_MESH_PAINT_0_CRATES,\n"));
    CHECK_THAT(town, Contains(",128,128,0,16384,0xFF0000FFu}"));
}

TEST_CASE("check reports a style that would not bake, and a bake stops only if the style is used") {
    const TempFolder scratch;
    Map map = drawnMap({"####", "#..#", "####"}, {4, 3});
    map.settings.art.styles[1] = {"Kit", {{{"", {"gone.obj"}}}}};
    map.settings.art.styles[2] = {"Tall", {{{"building_12"}}}};
    saveMap(map, scratch / "a.kiln.json");
    const Outcome checked = mapkilnCommand({"check", scratch / "a.kiln.json"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains(R"(The style "Kit" would not bake: )"));
    CHECK_THAT(checked.out, Contains("the town has only 8 buildings, and no building_12"));
    const std::vector<std::string> bake{"bake", scratch / "a.kiln.json", "-o", scratch / "out", "--emit",
                                        "paint"};
    CHECK(mapkilnCommand(bake).status == 0);
    paintArea(map, {{0, 0}, {1, 1}}, map.settings.art.styles.at(1));
    saveMap(map, scratch / "a.kiln.json");
    CHECK_THAT(mapkilnCommand(bake).err, Contains("gone.obj"));
}
