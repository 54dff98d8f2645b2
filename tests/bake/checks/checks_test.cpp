#include "formats/io/json_reader.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

std::vector<std::string> stringsOf(const JsonValue& list) {
    std::vector<std::string> strings;
    for (const JsonValue& item : list.items()) {
        strings.push_back(item.string());
    }
    return strings;
}

} // namespace

TEST_CASE("Each map with known faults has just the findings expected") {
    const JsonValue all = JsonValue::parse(readFile(sourcePath("tests/data/faults/expected.json")));
    for (const std::string& name : all.keys()) {
        INFO(name);
        const Baker baked(faultyMap(name));
        const JsonValue expected = all[name];
        const std::vector<std::string> errors = codesOf(baked, Severity::Error);
        CHECK(baked.tables().edgePoints().count() == expected["edge_points"].integer());
        if (const std::optional<JsonValue> some = expected.find("errors_include")) {
            CHECK(std::count(errors.begin(), errors.end(), stringsOf(*some).at(0)) == 1);
            continue;
        }
        CHECK(errors == stringsOf(expected["errors"]));
        CHECK(codesOf(baked, Severity::Warning) == stringsOf(expected["warnings"]));
        CHECK(baked.reach().cellCount() == expected["reachable_cells"].integer());
        if (const std::optional<JsonValue> longest = expected.find("longest_in_screen")) {
            CHECK(baked.tables().longestInScreen() == longest->integer());
        }
    }
}

TEST_CASE("A byte-bound finding gives the exact distance and its ends") {
    const Baker baked(faultyMap("corridor-255.txt"));
    const Finding& finding = baked.findings().at(0);
    CHECK_THAT(finding.message, Contains("255 steps"));
    CHECK(plainDistances(baked.map().terrain, finding.cells.at(0))[finding.cells.at(1)] == 255);
}

TEST_CASE("An accepted warning returns when its cells change") {
    Map map = drawnMap({"....#.#", "....###"}, {7, 2});
    map.settings.accepted = {{"pocket", {{5, 0}}}};
    Baker baked(map);
    CHECK(baked.findings().at(0).accepted);
    baked.apply(Patch::painting(map.terrain, std::array{Cell{6, 0}}, Tile::Open));
    CHECK_FALSE(baked.findings().at(0).accepted);
}

TEST_CASE("A setup other than the stock one is no finding, and a map that accepted it as one still opens") {
    const TempFolder scratch;
    Map map = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    const std::vector<std::string> before = codesOf(Baker(map), Severity::Warning);
    map.settings.tunables.tankSpeed = 20;
    CHECK(codesOf(Baker(map), Severity::Warning) == before);
    map.settings.accepted.push_back({"custom-placement", {}});
    saveMap(map, scratch / "a.kiln.json");
    CHECK(loadMap(scratch / "a.kiln.json") == map);
}
