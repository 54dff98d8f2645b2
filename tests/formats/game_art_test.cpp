#include "bake/art/built_in.h"
#include "formats/io/files.h"
#include "formats/maps/map_format.h"
#include "formats/models/art.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// A game's folder with our own shapes in it, and a map beside it.
class GameAndMap : public TempFolder {
public:
    GameAndMap() {
        save();
        REQUIRE(bake("game/src").status == 0);
        std::filesystem::rename(*this / "game/src/town_atlas.png", *this / "game/town_atlas.png");
        write("ball.obj", objOf(twoColourBall(6)));
    }

    void save() const { saveMap(map, *this / "a.kiln.json"); }

    Outcome bake(const std::string& folder, const std::vector<std::string>& more = {}) const {
        std::vector<std::string> arguments{"bake",   *this / "a.kiln.json", "-o", *this / folder,
                                           "--emit", "meshes,town-meshes"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return mapkilnCommand(arguments);
    }

    void replace(const std::string& name, std::string_view from, std::string_view to) const {
        std::string text = readFile(*this / name).bytes;
        REQUIRE_THAT(text, Contains(from));
        write(name, text.replace(text.find(from), from.size(), to));
    }

    /// What the game would compile, and not the originals that a bake keeps.
    Art gameArt() const {
        std::filesystem::remove_all(*this / "copy");
        std::filesystem::copy(*this / "game", *this / "copy", std::filesystem::copy_options::recursive);
        std::filesystem::remove_all(*this / "copy/.mapkiln");
        return loadArt({"copy", {}}, *this / "");
    }

    Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
};

} // namespace

TEST_CASE("Both mesh tables and the atlas read back as they were baked") {
    const GameAndMap game;
    CHECK_THAT(game.gameArt().errors(), IsEmpty());
    CHECK(game.gameArt().library == builtInLibrary());
    CHECK(loadArt({"game/src", {}}, game / "").atlasFile == readFile(game / "game/town_atlas.png").bytes);
}

TEST_CASE("The town's table compiles, and holds what the game reads") {
    const GameAndMap game;
    REQUIRE(game.bake("", {"--prefix", "own"}).status == 0);
    game.write("main.c", R"(#include "game/src/map_mesh_data.h"
#include "own_map_mesh_data.h"
#include "own_mesh_data.h"
#include <stdio.h>
int main(void) {
    const int shop = MAP_BUILD_BASE + 3;
    const int8_t *corner = MAP_IMPOSTER_VERT + 16 * MAP_IMPOSTER_VOFF[shop];
    printf("%d %d %u %d %d %d %d", MAP_MESH_COUNT, MAP_MESH_HZ[MAP_LOD2_OFFSET + shop], (unsigned)MAP_MESH_VCNT[MAP_LOD2_OFFSET + shop],
           MAP_ROAD_CANON[3], (uint8_t)corner[14] | corner[15] << 8, MAP_ATLAS_H, OWN_MAP_MESH_VERT_TOTAL == MAP_MESH_VERT_TOTAL);
    return 0;
})");
    const TownMesh& shop = builtInTown()[builtInTown().building(3)];
    CHECK(compileAndRunC(game,
                         {"main.c", "game/src/map_mesh_data.c", "own_map_mesh_data.c", "own_mesh_data.c"}) ==
          fmt::format("32 {} {} 6 {} 612 1", shop.halfHeight, shop.block.size(), shop.imposter[0].v));
}

TEST_CASE("Baking into the game's folder replaces only what is bound, and is safe to repeat") {
    GameAndMap game;
    game.replace("game/src/mesh_data.c", "[K_MITE] = M_PYRAMID", "[K_MITE]=M_PYLON");
    const MeshLibrary before = game.gameArt().library;
    game.map.settings.art = {"game", {{"shop", {"ball.obj"}}, {"tree", {"ball.obj"}}}};
    game.save();
    const Outcome first = game.bake("game/src", {"--depfile", game / "d"});
    CHECK_THAT(first.err, Contains("imposters: "));
    CHECK_THAT(game / "game/src/town_atlas.png", !Exists());
    const std::string rule = readFile(game / "d").bytes;
    CHECK(rule.substr(rule.find(": ")) ==
          fmt::format(": {0} {1}\n{0}:\n{1}:\n", game / "a.kiln.json", game / "ball.obj"));

    MeshLibrary after = game.gameArt().library;
    CHECK(after == loadArt(game.map.settings.art, game / "").library);
    CHECK(after.bodies.meshFor(BodyKind::Mite) == BodyMesh::Pylon);
    CHECK(after.bodies[BodyMesh::Tree] != before.bodies[BodyMesh::Tree]);
    after.town[after.town.building(3)] = before.town[before.town.building(3)];
    CHECK(after.town.meshes == before.town.meshes);

    for (const char* folder : {"game/src", "game"}) {
        CHECK_THAT(game.bake(folder).err, !Contains("wrote"));
        CHECK(game.bake(folder, {"--verify"}).status == 0);
    }
    game.write("ball.obj", objOf(twoColourBall(4)));
    CHECK_THAT(game.bake("game/src", {"--verify"}).out,
               Contains("town_atlas.png: error: this file is stale"));
}

TEST_CASE("The town follows the game's count of buildings") {
    GameAndMap game;
    game.replace("game/src/map_mesh_data.h", "MAP_BUILD_N 8", "MAP_BUILD_N (3u) // three");
    const Art art = loadArt({"game", {{"chapel", {"ball.obj"}}}}, game / "");
    CHECK(art.library.town.buildingCount == 3);
    CHECK_THAT(art.notes().at(0).text, Contains("chapel: the town has only 3 buildings"));
    CHECK(mapkilnCommand({"bake", game / "a.kiln.json", "-o", game / "out", "--emit", "town", "--game-art",
                          game / "game"})
              .status == 0);
    CHECK_THAT(readFile(game / "out/town.h").bytes, Contains("MAP_TOWN_MESH_CHAPEL"));
}

TEST_CASE("A game's table that is missing or damaged is named, with its place") {
    const auto errorAfter = [](const std::string& name, std::string_view from, std::string_view to) {
        const GameAndMap game;
        game.replace(name, from, to);
        return std::string(game.gameArt().errors().at(0).what());
    };
    CHECK_THAT(errorAfter("game/src/map_mesh_data.h", "MAP_ATLAS_H 612", "MAP_ATLAS_H 600"),
               Contains("town_atlas.png: this atlas is 340x612"));
    CHECK_THAT(errorAfter("game/src/map_mesh_data.h", "MAP_GRASS_BASE 14", "MAP_GRASS_BASE 16"),
               Contains("MAP_GRASS_BASE must be from 0 to 15"));
    CHECK_THAT(errorAfter("game/src/mesh_data.c", "36, /* cube", "35, /* cube"),
               Contains("35 vertices are not a whole number"));
    CHECK_THAT(errorAfter("game/src/mesh_data.c", "-127,", "300,"),
               Contains("mesh_data.c:11:5: MESH_VERT must be from -128 to 255"));
    const GameAndMap game;
    const Outcome outcome = game.bake("out", {"--game-art", game / "nowhere"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("nowhere: error: this is not the game's folder"));
}

TEST_CASE("Art for the town that a bake would leave behind gets a note") {
    GameAndMap game;
    game.map.settings.art.bindings["shop"] = {"ball.obj"};
    game.save();
    CHECK_THAT(mapkilnCommand({"bake", game / "a.kiln.json", "-o", game / "out"}).err,
               Contains("only by town-meshes"));
    CHECK_THAT(game / "out/map_mesh_data.c", !Exists());
}

TEST_CASE("The baked function gives a stand-in for the game's world every start, nest and tunable") {
    const TempFolder scratch;
    Map map = openField(kTankCombat, kTankCombat.geometry);
    map.entities[startId(0)] = {EntityType::Start, {{3, 4}}, Compass::North};
    map.entities[startId(3)] = {EntityType::Start, {{159, 119}}, Compass::West};
    map.entities.at(nestId(62)).cell() = {70, 80};
    map.settings.tunables = {1, 2, 3, 4, 5, 6, 7, 2, 9, 10, 11, 120};
    saveMap(map, scratch / "a.kiln.json");
    REQUIRE(mapkilnCommand(
                {"bake", scratch / "a.kiln.json", "-o", scratch / "", "--emit", "placements", "--force"})
                .status == 0);
    scratch.write("sim.h", R"(#pragma once
#include <stdint.h>
typedef struct { uint32_t tank_xy[4]; uint16_t tank_ang[4], tank_turret[4];
    uint16_t move_speed, turn_rate, turret_rate, collide_scale, mite_speed, mite_turn, fire_period, mite_respawn, proj_speed;
    uint8_t mite_sense, mite_cap, mite_phunt; } World;
void sim_set_nest(World *w, uint32_t n, uint32_t x, uint32_t y);
void sim_set_seed(World *w, uint32_t seed);
)");
    scratch.write("mites.h", "#pragma once\n#include \"sim.h\"\nvoid mites_build_index(World *w);\n");
    scratch.write("main.c", R"(#include "apply_placements.h"
#include <stdio.h>
static int nests;
void sim_set_nest(World *w, uint32_t n, uint32_t x, uint32_t y) { (void)w; ++nests; if (n == 62) printf("nest %u,%u ", x, y); }
void sim_set_seed(World *w, uint32_t seed) { printf("seed %u after %d nests, cap %d ", seed, nests, w->mite_cap); }
void mites_build_index(World *w) { (void)w; printf("index "); }
int main(void) {
    World w;
    map_apply_placements(&w);
    printf("%08x %08x %d %d from %d,%d: ", w.tank_xy[0], w.tank_xy[3], w.tank_ang[0], w.tank_turret[3], MAP_SWARM_X, MAP_SWARM_Y);
    printf("%d %d %d %d %d %d %d %d %d %d %d", w.move_speed, w.turn_rate, w.turret_rate, w.collide_scale, w.mite_speed, w.mite_turn,
           w.mite_sense, w.mite_phunt, w.fire_period, w.mite_respawn, w.proj_speed);
    return 0;
})");
    CHECK(compileAndRunC(scratch, {"main.c"}) == "nest 70,80 seed 1337 after 63 nests, cap 2 index 04800380 "
                                                 "77809f80 49152 32768 from 3,4: 1 2 3 4 5 6 7 9 10 11 120");
}
