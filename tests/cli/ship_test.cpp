#include "formats/io/files.h"
#include "formats/models/art.h"
#include "tests/support/models.h"
#include "tests/support/stand_in_game.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// A game, and beside it a map whose first start is not the stock one.
class GameToShipTo : public StandInGame {
public:
    explicit GameToShipTo(StandIn kind = StandIn::Solid)
        : StandInGame(kind), profile(kind == StandIn::Small ? kTankCombat4x4 : kTankCombat) {
        write("ball.obj", objOf(twoColourBall(4)));
        save();
    }

    void save(const ArtSettings& art = {}) const {
        Map map = generateMap(profile, profile.geometry, 1);
        map.entities[startId(0)].cell() = {2, 7};
        map.terrain.set({2, 7}, Tile::Open);
        map.settings.art = art;
        saveMap(map, mapPath());
    }

    std::string mapPath() const { return *this / "a.kiln.json"; }

    Outcome ship(const std::vector<std::string>& options = {"--set-up"}) const {
        std::vector<std::string> arguments{"ship", mapPath(), root()};
        arguments.insert(arguments.end(), options.begin(), options.end());
        return mapkilnCommand(arguments);
    }

    Outcome bake(const std::vector<std::string>& options = {}) const {
        std::vector<std::string> arguments{"bake", mapPath(), "-o", root() + "/src"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        return mapkilnCommand(arguments);
    }

    /// The art that the game would compile, away from any originals.
    MeshLibrary compiledArt() const {
        const TempFolder copy;
        for (const char* name :
             {"src/mesh_data.c", "src/map_mesh_data.c", "src/map_mesh_data.h", "town_atlas.png"}) {
            copy.write(name, read(name));
        }
        const Art art = loadArt({copy / "", {}}, {});
        REQUIRE(art.errors().size() == std::size_t{0});
        return art.library;
    }

    Profile profile;
};

const ArtSettings kBallArt{"", {{"tree", {"ball.obj"}}, {"shop", {"ball.obj"}}}};

} // namespace

TEST_CASE("Each game is set up once, plays the shipped map, and is restored byte for byte", "[tools]") {
    for (const StandIn kind : {StandIn::Small, StandIn::Flat, StandIn::Solid}) {
        const GameToShipTo game(kind);
        const auto before = game.contents();
        const std::string stock = game.play();
        CHECK(stock == "walls 1, start 1,7, nest 0, swarm 0");

        REQUIRE(game.ship().status == 0);
        const auto shipped = game.contents();
        CHECK(game.play() == fmt::format("walls {}", kind == StandIn::Small
                                                         ? "FFFFF, start 2,7, nest 0, swarm 0"
                                                         : "BFFFF, start 2,7, nest 30013, swarm 2007"));
        CHECK(game.ship().status == 0);
        CHECK(game.ship({}).status == 0);
        CHECK(game.contents() == shipped);

        CHECK(mapkilnCommand({"ship", "--restore", game.root()}).status == 0);
        CHECK(game.contents() == before);
    }
}

TEST_CASE("A game that lacks an edit gets a diff that makes it, and nothing is written") {
    const GameToShipTo game;
    const auto before = game.contents();
    const Outcome refused = game.ship({});
    CHECK(refused.status == 1);
    CHECK(game.contents() == before);

    const GameToShipTo patched;
    patched.write("edits.diff", refused.out);
    runInFolder(patched, "cd game && git apply ../edits.diff");
    REQUIRE(game.ship().status == 0);
    for (const char* name : {"gen.sh", "src/sim.c", "src/mites.c"}) {
        CHECK(patched.read(name) == game.read(name));
    }
}

TEST_CASE("Edits keep a file's line ends, and those made by hand count as made") {
    const GameToShipTo game(StandIn::Flat);
    game.write("game/src/sim.c",
               "#include \"sim.h\"\r\n#ifdef DEBUG\r\n#include <stdio.h>\r\n#endif\r\nvoid\r\nsim_init(World "
               "*world)\r\n{\r\n\tgo();\r\n}\r\n");
    game.replace("gen.sh", "cat tools/map > src/map_data.c", "mapkiln bake world.kiln.json -o src");
    game.replace("src/mites.c", "wc_pack(1, 7)", "wc_pack(MAP_SWARM_X, MAP_SWARM_Y)");
    game.replace("src/mites.c", "\n#define", "#include \"apply_placements.h\"\n#define");
    const Outcome shipped = game.ship();
    CHECK(game.read("src/sim.c") == "#include \"sim.h\"\r\n#include \"apply_placements.h\"\r\n#ifdef "
                                    "DEBUG\r\n#include <stdio.h>\r\n#endif\r\nvoid\r\nsim_init(World "
                                    "*world)\r\n{\r\n\tgo();\r\n\tmap_apply_placements(world);\r\n}\r\n");
    CHECK(shipped.err.find("edited") == shipped.err.rfind("edited"));
    CHECK_THAT(shipped.err, Contains("gen.sh:5:3: note: the game's build runs mapkiln here"));
}

TEST_CASE("A place that cannot be found is named, and nothing is touched") {
    for (const auto& [name, from, to, said] : std::vector<std::array<const char*, 4>>{
             {"gen.sh", "> src/map_data.c", "| tee src/map_data.c",
              "gen.sh: error: cannot find the line that ends '> src/map_data.c'"},
             {"gen.sh", "src/escape_table.c\n", "src/escape_table.c; a > src/map_data.c\n",
              "gen.sh:3:1: error: this line writes"},
             {"src/sim.c", "void sim_init", "void sim_begin",
              "sim.c: error: cannot find the definition of sim_init"},
             {"src/sim.c", "  if (w) {", "  if (!w) return;\n  {",
              "sim.c:8:11: error: this return would skip"},
             {"src/mites.c", "wc_pack(1, 7)", "wc_pack(1, 70)", "mites.c: error: cannot find wc_pack(1, 7)"},
             {"src/mites.c", "wc_pack(1, 7)", "wc_pack(1,7) + wc_pack(1, 7)",
              "this is a second wc_pack(1, 7)"},
             {"src/defs.h", "   8", " 6", "this is not Tank Combat's folder"}}) {
        const GameToShipTo game(StandIn::Flat);
        game.replace(name, from, to);
        const auto before = game.contents();
        const Outcome outcome = game.ship();
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Contains(said));
        CHECK(game.contents() == before);
    }
}

TEST_CASE("A map of the wrong size is refused, with the cause") {
    GameToShipTo game(StandIn::Small);
    game.profile = kTankCombat;
    game.save();
    const auto before = game.contents();
    const Outcome outcome = game.ship({"--set-up", "--force"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, Contains("the 4x4 game, whose world is 80x60 cells, and the map is 160x120"));
    CHECK(game.contents() == before);
}

TEST_CASE("A file that the user has changed is refused by name, and the change is never lost") {
    const GameToShipTo game(StandIn::Flat);
    REQUIRE(game.ship().status == 0);
    game.replace("src/sim.c", "384", "640");
    CHECK(game.ship({}).status == 0);
    game.replace("src/map_data.c", "0x", "0X");
    const auto changed = game.contents();
    CHECK_THAT(game.ship().err, Contains("map_data.c: error: this file has been changed since it was baked"));
    const Outcome refused = game.ship({"--restore"});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Contains("map_data.c"));
    CHECK_THAT(refused.err, Contains("sim.c"));
    CHECK(game.contents() == changed);

    // Set up again, the user's version is the one to return to.
    std::filesystem::remove(game.root() + "/src/map_data.c");
    game.replace("src/sim.c", "  map_apply_placements(w);\n", "");
    const std::string theirs = game.read("src/sim.c");
    REQUIRE(game.ship().status == 0);
    CHECK(game.ship({"--restore"}).status == 0);
    CHECK(game.read("src/sim.c") == theirs);
}

TEST_CASE("A bake into a game keeps its art and originals, and unbinding a model brings its mesh back") {
    const GameToShipTo game;
    const auto before = game.contents();
    const MeshLibrary own = game.compiledArt();
    REQUIRE(game.bake().status == 0);
    CHECK(game.compiledArt() == own);
    CHECK(game.bake({"--verify"}).status == 0);
    game.save(kBallArt);
    REQUIRE(game.ship().status == 0);
    CHECK(game.compiledArt().town.meshes != own.town.meshes);
    game.save();
    REQUIRE(game.ship().status == 0);
    CHECK(game.compiledArt() == own);
    CHECK(game.ship({"--restore"}).status == 0);
    CHECK(game.contents() == before);
}

TEST_CASE("Art that the game generates anew becomes the original, and a retouched atlas is not baked over") {
    const GameToShipTo game;
    game.save(kBallArt);
    REQUIRE(game.ship().status == 0);
    game.replace("tools/meshes", "[K_MITE] = M_PYLON", "[K_MITE] = M_CUBE");
    game.write("game/src/mesh_data.c", game.read("tools/meshes"));
    REQUIRE(game.ship().status == 0);
    CHECK(game.compiledArt().bodies.meshFor(BodyKind::Mite) == BodyMesh::Cube);

    const std::string atlas = game.read("town_atlas.png");
    game.write("game/town_atlas.png", atlas + "retouched");
    CHECK_THAT(game.bake({"--emit", "town-meshes"}).err,
               Contains("town_atlas.png: error: this picture has been changed"));
    game.write("game/town_atlas.png", atlas);
    CHECK(game.ship({"--restore"}).status == 0);
    CHECK(game.read("src/mesh_data.c") == game.read("tools/meshes"));
}

TEST_CASE("A default bake has the placements where the map or the folder needs them") {
    const GameToShipTo game(StandIn::Small);
    const auto bakeInto = [&](const std::string& folder) {
        const Outcome outcome = mapkilnCommand({"bake", game.mapPath(), "-o", game / folder});
        REQUIRE(outcome.status == 0);
        return contentsOf(game / (folder + "/apply_placements.h")).value_or("none");
    };
    CHECK_THAT(bakeInto("out"), Contains("cell 2,7"));
    REQUIRE(game.ship().status == 0);
    saveMap(generateMap(game.profile, game.profile.geometry, 1), game.mapPath());
    CHECK_THAT(bakeInto("out"), Contains("cell 1,7"));
    CHECK(bakeInto("fresh") == "none");
    runInFolder(game, "rm game/src/*placements*");
    CHECK_THAT(bakeInto("game/src"), Contains("cell 1,7"));
    CHECK(contentsOf(game.root() + "/src/mesh_data.c").value_or("none") == "none");
}

TEST_CASE("A bake replaces only what a bake or a generator wrote, and otherwise writes none of its set") {
    const GameToShipTo game(StandIn::Small);
    const std::vector<std::string> bake{
        "bake",      game.mapPath(),        "-o",      game / "out",      "--emit", "map,l1,bin", "--force",
        "--depfile", game / "out/Makefile", "--stamp", game / "out/notes"};
    const std::map<std::string, std::string> theirs{{"l1.h", "int mine; /* Baked by Mapkiln. */\n"},
                                                    {"Makefile", "all: game\n\tcc *.c\n"},
                                                    {"notes", "To do\n"}};
    for (const auto& [name, text] : theirs) {
        game.write("out/" + name, text);
    }
    const Outcome refused = mapkilnCommand(bake);
    CHECK(refused.status == 2);
    CHECK(std::distance(std::filesystem::directory_iterator(game / "out"), {}) == 3);
    for (const auto& [name, text] : theirs) {
        CHECK_THAT(refused.err, Contains(name));
        CHECK(readFile(game / ("out/" + name)).bytes == text);
        game.write("out/" + name, "");
    }
    game.write("out/map_data.c", game.read("src/map_data.c"));
    game.write("out/l1.c", "\xEF\xBB\xBF/* Baked by Mapkiln.\r\n * Edit the map and bake again. */\r\n");
    game.write("out/l1.bin", "anything");
    CHECK(mapkilnCommand(bake).status == 0);
    game.write("out/Makefile", "out/l1.c out/l1.h: old\\ map.txt\n");
    CHECK(mapkilnCommand(bake).status == 0);
}
