#include "formats/import/grids/text_grid.h"
#include "formats/io/json_reader.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

using std::filesystem::path;

void checkFacts(const path& stem) {
    INFO(stem);
    const std::string map = stem.string() + ".txt";
    const JsonValue facts = JsonValue::parse(readFile(stem.string() + ".facts.json"));
    const TempFolder scratch;
    REQUIRE(mapkilnCommand({"bake", map, "-o", scratch / "", "--emit", "bin", "--force"}).status == 0);
    for (const std::string& table : facts["sha256"].keys()) {
        CHECK(sha256Of(scratch / table) == facts["sha256"][table].string());
    }
    for (const JsonValue& route : facts["routes"].items()) {
        const auto cell = [&](const char* end) {
            return route[end].items()[0].dump() + "," + route[end].items()[1].dump();
        };
        const JsonValue ours = JsonValue::parse(
            {"route", mapkilnCommand({"route", map, cell("from"), cell("to"), "--json"}).out});
        CHECK(ours["steps"].dump() == route["steps"].dump());
        CHECK(ours["shortest"].dump() == route["shortest"].dump());
    }
}

void checkTrace(const path& folder, const std::string& map, const std::string& name) {
    const std::string stem = (folder / (map + "." + name)).string();
    const std::string ours = mapkilnCommand({"play", (folder / (map + ".txt")).string(), "--replay",
                                             stem + ".replay.json", "--trace"})
                                 .out;
    const std::string recorded = readFile(stem + ".trace.tsv").bytes;
    const auto parted = std::mismatch(ours.begin(), ours.end(), recorded.begin(), recorded.end()).first;
    INFO(stem << " parts at line " << std::count(ours.begin(), parted, '\n') + 1);
    CHECK(ours == recorded);
}

const std::string kRecorded = "tests/data/recorded";

} // namespace

TEST_CASE("Tables and routes are those recorded from the game") {
    for (const char* map : {"avenue", "blocks", "ruins", "sealed"}) {
        checkFacts(sourcePath(kRecorded) / map);
    }
}

TEST_CASE("Battles match the game on every tick") {
    for (const char* name : {"ceasefire", "battle", "overflow", "stampede"}) {
        checkTrace(sourcePath(kRecorded), "blocks", name);
    }
}

TEST_CASE("Play with edits matches the game on every tick") {
    checkTrace(sourcePath(kRecorded), "avenue", "chaos");
    checkTrace(sourcePath(kRecorded), "ruins", "edits");
    checkTrace(sourcePath(kRecorded), "sealed", "chaos");
    checkTrace(sourcePath(kRecorded), "sealed", "churn");
}

TEST_CASE("The game's own maps bake and play as they do in the game") {
    if (const std::optional<path> map = outsideCase("conformance/stock-8x8.txt")) {
        checkFacts(map->parent_path() / "stock-8x8");
        checkFacts(map->parent_path() / "stock-4x4");
        checkTrace(map->parent_path(), "stock-8x8", "golden");
        checkTrace(map->parent_path(), "stock-4x4", "drive");
    }
}

TEST_CASE("Other tools' real files import to the grids recorded for them") {
    const std::optional<path> list = outsideCase("imports/expected.json");
    if (!list) {
        return;
    }
    const TempFolder scratch;
    const JsonValue expected = JsonValue::parse(readFile(*list));
    for (const std::string& name : expected.keys()) {
        CAPTURE(name);
        std::vector<std::string> arguments{"convert", toUtf8(list->parent_path() / name), scratch / "a.txt",
                                           "--screen", "16x16"};
        for (const JsonValue& argument : expected[name]["args"].items()) {
            arguments.push_back(argument.string());
        }
        REQUIRE(mapkilnCommand(arguments).status == 0);
        const Terrain padded = loadMap(scratch / "a.txt", {.screenSize = Size{16, 16}}).terrain;
        const Tiles grid =
            padded.copy({{0, 0}, {expected[name]["width"].integer(), expected[name]["height"].integer()}});
        CHECK(sha256Of(scratch.write("grid.txt", writeTextGrid(grid))) == expected[name]["sha256"].string());
    }
}
