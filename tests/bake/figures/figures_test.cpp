#include "bake/edits/fixes/fix_all.h"
#include "bake/figures/judgement.h"
#include "formats/io/json_reader.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

void paintDistrict(Map& map, DistrictId id, const std::string& name, const CellRect& area) {
    map.settings.design.districts[id] = {name, {}};
    for (const Cell cell : area) {
        map.setValue(MapLayer::Districts, cell, id);
    }
}

/// One hall along the top of the world, with starts at x = 10, 50, 109 and 149 in row 5. Every nest that is
/// not listed lies out of reach, in a wall.
Map hallWithNests(std::vector<Cell> nests) {
    Map map = makeMap(kTankCombat, Terrain(kTankCombat.geometry));
    for (const Cell cell : map.geometry().cells()) {
        map.terrain.set(cell, CellRect{{1, 4}, {158, 3}}.contains(cell) ? Tile::Open : Tile::Wall);
    }
    assignStarts(map.entities, std::vector<Start>{{{10, 5}}, {{50, 5}}, {{109, 5}}, {{149, 5}}});
    while (nests.size() < 63) {
        nests.push_back({static_cast<int>(nests.size()), 60});
    }
    assignNests(map.entities, nests);
    return map;
}

Patch nestFixOf(const Map& map) {
    const Baker baked(map);
    const auto finding = std::ranges::find(baked.findings(), FindingCode::TargetMissed, &Finding::code);
    REQUIRE(finding != baked.findings().end());
    const std::vector<ProposedFix> fixes = proposeFixes(baked, *finding, {});
    return fixes.empty() ? Patch{} : fixes.front().patch;
}

bool meetsTargetsAfter(const Patch& patch, Map map) {
    patch.applyTo(map);
    return areAllMet(judgeExactTargets(map));
}

const Target kEqualNearest{.figure = Figure::NestSteps, .amount = 1, .withinPercent = 10};

} // namespace

TEST_CASE("Exact figures are the distances of a plain search") {
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 3);
    const CellRect keep{{70, 50}, {6, 5}};
    paintDistrict(map, 4, "Keep", keep);
    const std::vector<ExactFigures> figures = exactFiguresOf(map);
    REQUIRE(figures.size() == 5);

    const Grid<Steps> plain = plainDistances(map.terrain, map.starts()[1].cell);
    std::vector<Steps> toNests;
    for (const Cell nest : map.nests()) {
        toNests.push_back(plain[nest]);
    }
    std::ranges::sort(toNests);
    CHECK(figures[1].nestSteps == toNests);
    Steps toKeep = kUnreachable;
    for (const Cell cell : keep) {
        toKeep = std::min(toKeep, plain[cell]);
    }
    CHECK(figures[1].districtSteps == std::vector{toKeep});
    CHECK(figures[4].districtSteps == std::vector{0});
    CHECK(nestsWithin(toNests, toNests[0] - 1) == 0);
    CHECK(nestsWithin(toNests, toNests.back()) == 63);
}

TEST_CASE("A wide door is one way out, a nook is none, and a warp is a step") {
    Map map = drawnMap({"#########.....", //
                        "..#...........", //
                        "........#.....", //
                        "###...........", //
                        "###...........", //
                        "#########....."},
                       {14, 6});
    assignStarts(map.entities, std::vector<Start>{{{3, 3}}});
    paintDistrict(map, 1, "Room", {{2, 0}, {7, 6}});
    paintDistrict(map, 2, "Corner", {{13, 0}, {1, 1}});
    CHECK(exactFiguresOf(map)[0].waysOut == 2);
    CHECK(exactFiguresOf(map)[0].districtSteps == std::vector{0, 13});

    Entity warp(EntityType::Warp, {Cell{3, 4}});
    warp.setTo(Cell{13, 1});
    map.entities["door"] = warp;
    CHECK(exactFiguresOf(map)[0].waysOut == 3);
    CHECK(exactFiguresOf(map)[0].districtSteps == std::vector{0, 2});
}

TEST_CASE("Values are within a percentage if the highest is that much above the lowest") {
    CHECK(shortfall(kEqualNearest, std::array{30.0, 33.0, 31.0}) == 0);
    CHECK_THAT(shortfall(kEqualNearest, std::array{10.0, 40.0, 40.0}),
               Catch::Matchers::WithinAbs(40 / 1.1 - 10, 1e-9));
    CHECK(shortfall(kEqualNearest, std::array{30.0, std::numeric_limits<double>::infinity()}) > 0);
    Target bounded = kEqualNearest;
    bounded.most = 32;
    CHECK(shortfall(bounded, std::array{30.0, 32.0}) == 0);
    CHECK(shortfall(bounded, std::array{30.0, 33.0}) == 1);
    bounded.least = 31;
    CHECK(shortfall(bounded, std::array{30.0, 32.0}) == 1);
}

TEST_CASE("A missed target is a finding that comes and goes with edits, and cannot be accepted") {
    Map map = drawnMap({".......", ".#####.", "......."}, {7, 3});
    assignStarts(map.entities, std::vector<Start>{{{0, 0}}});
    paintDistrict(map, 1, "Keep", {{6, 0}, {1, 1}});
    map.settings.design.targets = {{.figure = Figure::StepsTo, .to = "Keep", .least = 4, .most = 6}};
    Baker baked(map);
    CHECK_THAT(baked.findings(), IsEmpty());

    baked.apply(changing({3, 0}, Tile::Wall));
    REQUIRE(baked.findings().size() == 1);
    CHECK(baked.findings()[0].message ==
          "A target is missed. Steps to Keep, for each start: 4 to 6; but start 0 has 10.");
    CHECK_FALSE(baked.findings()[0].canBeAccepted());
    baked.apply(changing({3, 0}, Tile::Open));
    CHECK_THAT(baked.findings(), IsEmpty());

    map.settings.design.districts.at(1).name = "Tower";
    CHECK_THAT(Baker(map).findings().at(0).message, Contains("no district \"Keep\""));
    renameDistrictIn(map.settings.design.targets, "Keep", "Tower");
    CHECK_THAT(Baker(map).findings(), IsEmpty());
}

TEST_CASE("The fix moves the fewest nests that meet a target") {
    // Each start's nearest nest lies this many steps to its west, and no cell is that near to two starts.
    const auto movesFor = [](std::array<int, 4> steps, Target target) {
        Map map =
            hallWithNests({{10 - steps[0], 5}, {50 - steps[1], 5}, {109 - steps[2], 5}, {149 - steps[3], 5}});
        map.settings.design.targets = {std::move(target)};
        const Patch fix = nestFixOf(map);
        CHECK(meetsTargetsAfter(fix, map));
        return fix.entities.size();
    };
    CHECK(movesFor({8, 4, 8, 8}, kEqualNearest) == 1);
    CHECK(movesFor({4, 4, 8, 4}, kEqualNearest) == 1);
    CHECK(movesFor({4, 6, 8, 6}, kEqualNearest) == 2);
    CHECK(movesFor({3, 5, 7, 12}, kEqualNearest) == 3);
    CHECK(movesFor({8, 8, 8, 8}, {.figure = Figure::NestsWithin, .amount = 9, .least = 2}) == 4);
    // A nest midway between two starts counts for both.
    CHECK(movesFor({8, 8, 8, 8}, {.figure = Figure::NestsWithin, .amount = 25, .least = 2}) == 2);
}

TEST_CASE("The fix keeps the targets that are met and the protected cells, or is not offered") {
    Map map = hallWithNests({{2, 5}, {46, 5}, {101, 5}, {141, 5}});
    map.settings.design.targets = {kEqualNearest};
    Map guarded = map;
    guarded.setValue(MapLayer::Protection, {46, 5}, 1);
    CHECK(nestFixOf(guarded).entities.size() == 3);
    guarded.settings.design.targets = {{.figure = Figure::NestSteps, .amount = 1, .least = 5}};
    CHECK(nestFixOf(guarded) == Patch{});

    paintDistrict(map, 1, "Hive", {{46, 5}, {1, 1}});
    map.settings.design.targets.push_back(
        {.figure = Figure::NestsWithin, .scope = Scope::Districts, .districts = {"Hive"}, .least = 1});
    const Patch fix = nestFixOf(map);
    CHECK(fix.entities.size() == 3);
    CHECK(meetsTargetsAfter(fix, map));
}

TEST_CASE("Under a symmetry the fix moves a nest with its copy") {
    Map map = hallWithNests({{2, 5}, {46, 5}, {113, 5}, {157, 5}});
    map.settings.design.symmetry = Symmetry::MirrorX;
    map.settings.design.targets = {kEqualNearest};
    const Patch fix = nestFixOf(map);
    CHECK(meetsTargetsAfter(fix, map));
    REQUIRE(fix.entities.size() == 2);
    CHECK(fix.entities[0].after->cell() ==
          flipped(fix.entities[1].after->cell(), Flip::Across, map.geometry().cells()));
}

TEST_CASE("The fix allows for the nests that a linked screen moves too") {
    // Moving either of the first two nests within its screen moves the other as far.
    Map map = hallWithNests({{6, 5}, {46, 5}, {101, 5}, {141, 5}});
    map.settings.design.linkedScreens = {{{{0, 0}}, {{2, 0}}}};
    map.settings.design.targets = {{.figure = Figure::NestSteps, .amount = 1, .least = 7, .most = 8}};
    const Patch fix = nestFixOf(map);
    CHECK(meetsTargetsAfter(fix, map));
    REQUIRE(fix.entities.size() == 2);
    CHECK(fix.entities[1].after->cell() == fix.entities[0].after->cell() + Offset{40, 0});
}

TEST_CASE("figures exits 1 while an exact target is missed, and fix meets it") {
    const TempFolder scratch;
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    map.entities.at(startId(3)).cell() = map.nests()[30];
    map.settings.design.targets = {{.figure = Figure::NestSteps, .amount = 3, .withinPercent = 10}};
    const std::string path = scratch / "a.kiln.json";
    saveMap(map, path);
    const Outcome missed = mapkilnCommand({"figures", path, "--json", "--within", "1000"});
    CHECK(missed.status == 1);
    const JsonValue report = JsonValue::parse({"a", missed.out});
    CHECK(report["starts"].items(4)[0]["nests_within"].integer() == 63);
    CHECK(report["targets"].items(1)[0]["state"].string() == "missed");

    CHECK(mapkilnCommand({"fix", path, "--only", "target-missed", "-o", path}).status == 0);
    const Outcome met = mapkilnCommand({"figures", path});
    CHECK(met.status == 0);
    CHECK_THAT(
        met.out,
        Contains("Target met: Steps to the nearest 3 nests, for each start: within 10% of each other"));
}

TEST_CASE("The harbour sample is symmetrical and meets its exact targets") {
    const std::string path = sourcePath("samples/harbour.kiln.json").string();
    CHECK(mapkilnCommand({"check", path, "--strict"}).status == 0);
    CHECK_THAT(mapkilnCommand({"figures", path}).out,
               Contains("Target met: Steps to Keep, for each start: 60 to 80 (each has 66)"));
}
