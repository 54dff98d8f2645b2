#include "tests/packaging/two_maps.h"
#include "tests/support/tiled.h"

namespace mapkiln {

namespace {

/// Opens the map in Tiled, where `tiled_driver.js` takes the steps, and gives what that saw.
std::string seenInTiled(const SmallGame& game, const std::string& map, const std::string& steps) {
    const TempFolder home;
    const std::string extensions = "config/tiled/extensions/";
    home.write(extensions + "driver.js", readFile(sourcePath("tests/packaging/tiled_driver.js")).bytes);
    home.write(extensions + "mapkiln.txt", readFile(sourcePath("packaging/tiled/mapkiln.js")).bytes);
    home.write(extensions + "steps.txt", steps);
    runTiledTool(home,
                 fmt::format("{}timeout 100 tiled --new-instance '{}'", findingMapkiln(), game.folder / map));
    return readFile(home / "config/seen.txt").bytes;
}

} // namespace

TEST_CASE("In Tiled a save lists the game's findings, and a click goes to the cell", "[tools]") {
    const TwoMaps game;
    std::string link = game.path();
    SECTION("with the link above the maps") {}
    SECTION("with the link elsewhere in the project") {
        std::filesystem::remove(link);
        game.folder.write("game.tiled-project", "{}");
        std::filesystem::create_directories(game.folder / "tools/maps");
        link = game.folder / "tools/maps/game.kiln.json";
        REQUIRE(mapkilnCommand(
                    {"link", game.folder / "maps", "-o", link, "--start", "town:1,1", "--rule", kDoorRule})
                    .status == 0);
    }
    game.addMap("attic", {".."});
    REQUIRE(mapkilnCommand({"accept", link}).status == 0);
    game.addMap("cellar", {".."});
    // A nearer link, which does not have the map.
    const std::string other = game.folder.write("other.txt", "..\n");
    REQUIRE(mapkilnCommand({"link", other, "-o", game.folder / "maps/a.kiln.json"}).status == 0);

    const std::string seen = seenInTiled(game, "maps/inn.tmx", "load\nsave\nclick nowhere\nquit");
    CHECK_THAT(
        seen,
        Contains("save\nerror: Mapkiln: The warp \"door 4,1\" at 4,1 in town.tmx leads to \"nowhere\""));
    CHECK_THAT(seen, Contains("\nwarning: Mapkiln: The map cellar.tmx"));
    CHECK_THAT(seen, !Contains("attic"));
    CHECK_THAT(seen, Contains("\nat 4,1 in town.tmx\n"));
}

TEST_CASE("In Tiled a mended finding leaves the list", "[tools]") {
    const TwoMaps game;
    game.addMap("cellar", {".."});
    // Tiled empties the view as it reloads its extensions, and the driver then quits.
    const std::string seen = seenInTiled(game, "maps/inn.tmx", "load\nreplace town.tmx nowhere inn\nsave");
    const std::string relisted = seen.substr(seen.rfind("load\n"));
    CHECK_THAT(seen, StartsWith("load\nerror: Mapkiln: The warp"));
    CHECK_THAT(relisted, StartsWith("load\nwarning: Mapkiln: The map cellar.tmx"));
    CHECK_THAT(relisted, !Contains("nowhere"));
}

TEST_CASE("In Tiled a link that cannot be read is an issue, and a map with no link is none", "[tools]") {
    const TwoMaps game;
    game.folder.write("maps/town.tmx", "<map");
    CHECK_THAT(seenInTiled(game, "maps/inn.tmx", "load\nsave\nquit"),
               Contains("save\nerror: Mapkiln: " + game.folder / "maps/town.tmx:1:"));

    std::filesystem::remove(game.path());
    const std::string seen = seenInTiled(game, "maps/inn.tmx", "load\nsave\nquit");
    CHECK_THAT(seen, Contains("save\nlog: Mapkiln: no link has "));
    CHECK_THAT(seen, !Contains("error: "));
}

} // namespace mapkiln
