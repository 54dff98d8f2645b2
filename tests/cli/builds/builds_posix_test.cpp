#include "formats/io/files.h"
#include "tests/cli/builds/game_project.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

const std::vector<BuildTool> kCMakeTools{BuildTool::CMakeWithMake, BuildTool::CMakeWithNinja};
const std::vector<BuildTool> kBuildTools{BuildTool::Make, BuildTool::Ninja, BuildTool::CMakeWithMake,
                                         BuildTool::CMakeWithNinja};

constexpr std::string_view kFlatTriangle = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
constexpr std::string_view kSlopedTriangle = "v 0 0 0\nv 0 1 1\nv 1 0 0\nf 1 2 3\n";

Map smallGameWorld(Seed seed = 1) {
    return generateMap(kRooms, {{2, 1}, {9, 7}, false}, seed);
}

void saveWithTree(const GameProject& game, const std::string& model) {
    Map map = smallGameWorld();
    map.settings.art.bindings["tree"] = {model};
    saveMap(map, game / "world.kiln.json");
}

} // namespace

TEST_CASE("A build bakes once after an edit, even one that changes no baked byte", "[tools]") {
    for (const BuildTool tool : kBuildTools) {
        const GameProject game(tool, "world.kiln.json");
        saveMap(smallGameWorld(), game / "world.kiln.json");
        game.configure();
        game.requireOneBake();
        game.write("world.kiln.json", readFile(game / "world.kiln.json").bytes + "\n");
        game.requireOneBake();
        saveMap(smallGameWorld(2), game / "world.kiln.json");
        game.requireOneBake();
        std::filesystem::remove(game.bakedFolder() + "/map_data.c");
        game.requireOneBake();
    }
}

TEST_CASE("A build follows the maps that join and leave a pattern world", "[tools]") {
    const std::string member = readFile(sourcePath("tests/data/mistakes/tiled/pattern/m_0_0.tmx")).bytes;
    for (const BuildTool tool : kBuildTools) {
        const GameProject game(tool, "maps/p.world");
        game.write("maps/p.world", readFile(sourcePath("tests/data/mistakes/tiled/pattern/p.world")).bytes);
        game.write("maps/m_0_0.tmx", member);
        game.configure();
        game.requireOneBake();
        game.write("maps/m_1_0.tmx", member);
        game.requireOneBake();
        CHECK_THAT(readFile(game.bakedFolder() + "/map_data.h").bytes, Contains("MAP_AT_M_1_0_TMX_X"));
        std::filesystem::remove(game / "maps/m_1_0.tmx");
        game.requireOneBake();
    }
}

TEST_CASE("A build follows art with any punctuation in its path, and then settles", "[tools]") {
    const std::map<std::string, std::string> models{{"hull", "a=b/hull.obj"},
                                                    {"tree", "R&D/it's #1, $5: a tree.obj"},
                                                    {"cube", "50% (a;b|c) [*?]\t\"^~`<>.obj"},
                                                    {"pylon", "plain but for spaces \xC3\xA9.obj"}};
    for (const BuildTool tool : kBuildTools) {
        const GameProject game(tool, "world.kiln.json", "my=game");
        Map map = smallGameWorld();
        for (const auto& [mesh, file] : models) {
            map.settings.art.bindings[mesh] = {file};
            game.write(file, kFlatTriangle);
        }
        saveMap(map, game / "world.kiln.json");
        game.configure();
        game.requireOneBake();
        for (const auto& [mesh, file] : models) {
            INFO(file);
            game.write(file, kSlopedTriangle);
            game.requireOneBake();
        }
    }
}

TEST_CASE("A build reports art that is gone, and goes on once the map has its new name", "[tools]") {
    for (const BuildTool tool : kBuildTools) {
        const GameProject game(tool, "world.kiln.json");
        game.write("art/oak.obj", kFlatTriangle);
        saveWithTree(game, "art/oak.obj");
        game.configure();
        game.requireOneBake();
        std::filesystem::rename(game / "art/oak.obj", game / "art/elm.obj");
        const Outcome broken = game.build();
        CHECK(broken.status != 0);
        CHECK_THAT(broken.out, Contains("oak.obj: error"));
        saveWithTree(game, "art/elm.obj");
        game.requireOneBake();
    }
}

TEST_CASE("mapkiln_bake serves a target of another directory, and recompiles only what changed", "[tools]") {
    for (const BuildTool tool : kCMakeTools) {
        GameProject game(tool, "maps/world.kiln.json");
        game.setCMakeLists(R"(add_subdirectory("${MAPKILN_SOURCES}" mapkiln)
add_executable(game main.c)
add_subdirectory(maps))",
                           "build/maps/baked/game");
        game.write("maps/CMakeLists.txt", "mapkiln_bake(TARGET game MAP world.kiln.json)\n");
        game.write("main.c", R"(#include "map_data.h"
#include <stdio.h>
int main(void) { printf("%d screens, %X", MAP_SCREENS, (unsigned)MAP_WALLS[0]); })");
        saveMap(drawnMap({"#...", "...."}, {4, 2}), game / "maps/world.kiln.json");
        game.configure();
        game.requireOneBake();
        CHECK(game.run("build/game").out == "1 screens, 1");
        saveMap(drawnMap({"##......", "........"}, {4, 2}), game / "maps/world.kiln.json");
        game.requireOneBake();
        CHECK(game.run("build/game").out == "2 screens, 3");
        saveMap(drawnMap({"###.....", "........"}, {4, 2}), game / "maps/world.kiln.json");
        CHECK_THAT(game.build().out, !Contains("main.c"));
        CHECK(game.run("build/game").out == "2 screens, 7");
    }
}

TEST_CASE("mapkiln_bake settles on a map for the stock game, which gets no headers", "[tools]") {
    for (const BuildTool tool : kCMakeTools) {
        GameProject game(tool, "world.kiln.json");
        game.setCMakeLists(R"(add_subdirectory("${MAPKILN_SOURCES}" mapkiln)
mapkiln_bake(TARGET game MAP world.kiln.json)
get_target_property(sources game SOURCES)
set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
target_sources(game PRIVATE main.c))");
        game.write("main.c", "int game;\n");
        saveMap(generateMap(kTankCombat, kTankCombat.geometry, 1), game / "world.kiln.json");
        game.configure();
        game.requireOneBake();
        CHECK_THAT(game.bakedFolder() + "/map_data.h", !Exists());
    }
}

TEST_CASE("A cross-compiled game bakes with the host's program, named or found, and builds none", "[tools]") {
    // As Emscripten's and the consoles' toolchain files have it. No program of this target can be run.
    const std::string cross = "-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_CROSSCOMPILING_EMULATOR=false "
                              "-DCMAKE_FIND_ROOT_PATH=/target -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY ";
    const std::string folder = std::filesystem::path(MAPKILN_PROGRAM).parent_path().string();
    for (const auto& [tool, way] :
         {std::pair{BuildTool::CMakeWithMake, "-DMAPKILN_EXECUTABLE='" + folder + "/mapkiln'"},
          {BuildTool::CMakeWithNinja, "-DCMAKE_PROGRAM_PATH='" + folder + "'"}}) {
        GameProject game(tool, "world.kiln.json");
        game.setCMakeLists(R"(include(FetchContent)
FetchContent_Declare(Mapkiln SOURCE_DIR "${MAPKILN_SOURCES}")
FetchContent_MakeAvailable(Mapkiln)
mapkiln_bake(TARGET game MAP world.kiln.json))");
        saveMap(smallGameWorld(), game / "world.kiln.json");
        game.configure(cross + way);
        game.requireOneBake();
        CHECK_THAT(readFile(game / "build/CMakeCache.txt").bytes, !Contains("CMAKE_CXX_COMPILER"));
        CHECK_THAT(game.run("'" MAPKILN_CMAKE "' build -DMAPKILN_EXECUTABLE=/absent").out,
                   Contains("Baking needs a mapkiln that runs on this machine"));
    }
}

TEST_CASE("mapkiln_bake adds the placements once a tank map needs them, unless a call names them",
          "[tools]") {
    for (const BuildTool tool : kCMakeTools) {
        for (const std::string second :
             {"", "mapkiln_bake(TARGET game MAP world.kiln.json PREFIX w EMIT placements)"}) {
            GameProject game(tool, "world.kiln.json");
            game.setCMakeLists(R"(add_subdirectory("${MAPKILN_SOURCES}" mapkiln)
add_executable(game main.c)
mapkiln_bake(TARGET game MAP world.kiln.json PREFIX w)
)" + second);
            game.write("main.c", "int main(void) { return 0; }\n");
            Map map = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
            saveMap(map, game / "world.kiln.json");
            game.configure();
            REQUIRE(game.build().status == 0);
            CHECK(std::filesystem::exists(game.bakedFolder() + "/w_placements.c") == !second.empty());
            CHECK_THAT(game.build().out, !Contains("Baking"));
            game.write("main.c", "#include \"w_placements.h\"\n#include <stdio.h>\nint main(void) { "
                                 "printf(\"%d\", (int)W_TUNABLES.tank_speed); }\n");
            for (const int speed : {20, 21}) {
                map.settings.tunables.tankSpeed = speed;
                saveMap(map, game / "world.kiln.json");
                const Outcome built = game.build();
                CAPTURE(built.out);
                CHECK(game.run("build/game").out == std::to_string(speed));
                CHECK_THAT(game.build().out, !Contains("Baking"));
            }
        }
    }
}
