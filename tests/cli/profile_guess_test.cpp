#include "formats/io/files.h"
#include "tests/support/sources.h"

using namespace mapkiln;

namespace {

/// Open floor the size of the 4 x 4 game's world, which as a tank map is far over the edge-point cap.
std::string openField() {
    std::string rows;
    for (int cell = 1; cell <= 80 * 60; ++cell) {
        rows += cell % 80 == 0 ? "0,\n" : "0,";
    }
    return rows.substr(0, rows.size() - 2) + "\n";
}

std::string openFieldTmx() {
    return tmxOf({80, 60}, csvLayerOf("Walls", {80, 60}, openField()));
}

} // namespace

TEST_CASE("The size of a Tiled map never makes it a tank map") {
    const TempFolder scratch;
    const std::string path = scratch.write("a.tmx", openFieldTmx());
    CHECK(loadMap(path).profile.name == "rooms");
    CHECK(mapkilnCommand({"fix", path, "--write-back"}).status == 0);
    CHECK(readFile(path).bytes == openFieldTmx());
    CHECK(loadMap(path, {.profile = kTankCombat4x4}).profile.name == "tank-combat-4x4");

    REQUIRE(mapkilnCommand({"link", path, "-o", scratch / "a.kiln.json"}).status == 0);
    CHECK_THAT(readFile(scratch / "a.kiln.json").bytes, Contains(R"("profile": "rooms")"));
}

TEST_CASE("A fix for a guessed profile goes into no source until the profile is confirmed") {
    const TempFolder scratch;
    std::string grid;
    for (int row = 0; row < 60; ++row) {
        grid += std::string(79, '.') + (row == 5 ? "#\n" : ".\n");
    }
    const std::string path = scratch.write("a.txt", grid);
    const std::string link = scratch / "a.kiln.json";
    REQUIRE(mapkilnCommand({"link", path, "-o", link}).status == 0);
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"fix", path, "--write-back"}, {"fix", path, "-o", path}, {"fix", link, "--write-back"}}) {
        CHECK_THAT(mapkilnCommand(command).err, Contains("give --profile tank-combat-4x4"));
        CHECK(readFile(path).bytes == grid);
    }
    CHECK(mapkilnCommand({"fix", path, "-o", scratch / "copy.txt"}).status == 0);
    CHECK(mapkilnCommand({"fix", link, "--write-back", "--profile", "tank-combat-4x4"}).status == 0);
    CHECK(readFile(path).bytes == readFile(scratch / "copy.txt").bytes);
}

TEST_CASE("A version 2 link keeps the profile that its size gave, as a guess, even once saved again") {
    const TempFolder scratch;
    const std::string source = scratch.write("a.tmx", openFieldTmx());
    const std::string link = scratch.write(
        "a.kiln.json", R"({"format": "mapkiln-map", "version": 2, "link": {"sources": ["a.tmx"]}})");
    for (int saves = 0; saves < 2; ++saves) {
        CHECK(loadMap(link).profile.name == "tank-combat-4x4");
        CHECK(mapkilnCommand({"fix", link, "--write-back"}).status == 2);
        CHECK(readFile(source).bytes == openFieldTmx());
        saveMap(loadMap(link), link);
    }
}
