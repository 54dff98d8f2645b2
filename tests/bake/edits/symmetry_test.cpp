#include "bake/edits/design/district_edits.h"
#include "bake/edits/design/nest_edits.h"
#include "bake/edits/design/originals.h"
#include "bake/edits/design/repeat.h"
#include "bake/edits/fixes/fix_all.h"
#include "bake/edits/generate/symmetric_world.h"
#include "bake/map/districts.h"
#include "bake/map/spares.h"
#include "bake/paths/door_ranking.h"
#include "bake/paths/flood.h"
#include "tests/support/support.h"
#include "tests/support/symmetry.h"

using namespace mapkiln;

namespace {

using Texts = std::vector<std::string>;

void applyRepeated(const Patch& patch, Map& map) {
    repeated(map, patch).value().applyTo(map);
}

Map mirroredRooms(Symmetry symmetry, const Texts& rows, Size screen) {
    Map map = drawnMap(rows, screen);
    map.settings.design.symmetry = symmetry;
    return map;
}

Finding onlyFinding(const Baker& baked, FindingCode code) {
    REQUIRE(std::ranges::count(baked.findings(), code, &Finding::code) == 1);
    return *std::ranges::find(baked.findings(), code, &Finding::code);
}

std::vector<EntityId> everyNest(const Map& map) {
    std::vector<EntityId> ids;
    for (const auto& [id, nest] : numbered(map.entities, EntityType::Nest)) {
        ids.push_back(id);
    }
    return ids;
}

} // namespace

TEST_CASE("Each symmetry repeats a wall in its own places") {
    const auto [symmetry, wanted] =
        GENERATE(table<Symmetry, Texts>({{Symmetry::MirrorX, {".##.", "....", "...."}},
                                         {Symmetry::MirrorY, {".#..", "....", ".#.."}},
                                         {Symmetry::MirrorBoth, {".##.", "....", ".##."}},
                                         {Symmetry::HalfTurn, {".#..", "....", "..#."}}}));
    Map map = mirroredRooms(symmetry, Texts(3, "...."), {4, 3});
    applyRepeated(changing({1, 0}, Tile::Wall), map);
    CHECK(rowsOf(map.terrain.tiles()) == wanted);
}

TEST_CASE("A repeated fence, ledge and district are flipped, and a note stays alone") {
    Map map = mirroredRooms(Symmetry::MirrorX, Texts(3, "....."), {5, 3});
    addingDistrict(map, "Home", kFlipList<Flip::Across>).applyTo(map);
    Map after = map;
    after.terrain.setFences({0, 0}, Sides::of({Compass::East}));
    after.terrain.setFences({2, 2}, Sides::of({Compass::East}));
    after.terrain.barExit({1, 0}, Compass::West);
    after.setValue(MapLayer::Districts, {0, 1}, 1);
    after.entities["drop"] = {EntityType::Ledge, {{1, 1}}, Compass::East};
    after.entities["remark"] = {EntityType::Note, {{0, 2}}};
    applyRepeated(Patch::between(map, after), map);
    CHECK(map.terrain.fencesHeldBy({4, 0}) == Sides::of({Compass::West}));
    CHECK(map.terrain.fencesHeldBy({2, 2}) == Sides::of({Compass::East, Compass::West}));
    CHECK(map.terrain.barredExitsOf({3, 0}) == Sides::of({Compass::East}));
    CHECK(map.nameOf(Cell{4, 1}) == "4,1 in Home (east)");
    CHECK(map.entities.at("drop-2") == Entity{EntityType::Ledge, {{3, 1}}, Compass::West});
    CHECK(named(map.entities).size() == 3);

    after = map;
    after.entities["drop-2"].cell() = {4, 2};
    applyRepeated(Patch::between(map, after), map);
    CHECK(map.entities.at("drop").cell() == Cell{0, 2});
    after = map;
    after.entities.erase("drop");
    applyRepeated(Patch::between(map, after), map);
    CHECK(named(map.entities).size() == 1);
}

TEST_CASE("Where an edit overlaps its own copy, the leading cells decide") {
    Map map = mirroredRooms(Symmetry::MirrorX, {"#....#"}, {6, 1});
    const Patch clearing = changing({0, 0}, Tile::Open);
    CHECK(repeated(map, clearing)->walls().size() == 2);
    CHECK_THAT(*repeated(map, clearing, std::array{Cell{5, 0}}), IsEmpty());
}

TEST_CASE("Linked screens share their insides, flipped, and keep their own borders") {
    Map map = drawnMap({"###############", "##..##...##...#", "#....#...##...#", "###############"}, {5, 4});
    linkingScreens(map, {0, 0}, std::array{Screen{1, 0}}, Flip::Across).applyTo(map);
    linkingScreens(map, {1, 0}, std::array{Screen{2, 0}}, Flip::Down).applyTo(map);
    CHECK(rowsOf(map.terrain.tiles()) ==
          Texts{"###############", "##..##..###...#", "#....#...##..##", "###############"});
    applyRepeated(changing({12, 1}, Tile::Wall), map);
    CHECK(rowsOf(map.terrain.tiles()) ==
          Texts{"###############", "##..##..###.#.#", "#.#..#.#.##..##", "###############"});

    changing({6, 1}, Tile::Wall).applyTo(map);
    const Baker baked(map);
    const std::vector<ProposedFix> fixes =
        proposeFixes(baked, onlyFinding(baked, FindingCode::Asymmetry), {});
    REQUIRE(fixes.size() == 2);
    CHECK(fixes[1].title == "Take screen 1,0 as the original");
    CHECK(fixes[1].patch.walls().size() == 2);

    unlinkingScreens(map, std::array{Screen{0, 0}, Screen{1, 0}}).applyTo(map);
    CHECK_THAT(map.settings.design.linkedScreens, IsEmpty());
}

TEST_CASE("An asymmetry names what differs, and offers each side as the original") {
    const Baker baked(mirroredRooms(Symmetry::MirrorX, {"......", ".#....", "......"}, {3, 3}));
    const Finding finding = onlyFinding(baked, FindingCode::Asymmetry);
    CHECK(finding.message == "Screen 0,0 differs from its mirror image in the tile of 1 cell, from 1,1 on.");
    CHECK(finding.cells == std::vector<Cell>{{1, 1}, {4, 1}});
    const std::vector<ProposedFix> fixes = proposeFixes(baked, finding, {});
    REQUIRE(fixes.size() == 2);
    CHECK(fixes[0].patch == changing({4, 1}, Tile::Wall));
    CHECK(fixes[1].title == "Take the east as the original");
    CHECK(fixes[1].patch == changing({1, 1}, Tile::Open));
}

TEST_CASE("A new symmetrical world is symmetrical and has no errors") {
    const Symmetry symmetry =
        GENERATE(Symmetry::MirrorX, Symmetry::MirrorY, Symmetry::MirrorBoth, Symmetry::HalfTurn);
    const DoorLayout doors = GENERATE(DoorLayout::Random, DoorLayout::Fewest, DoorLayout::Centred);
    for (const auto& [profile, geometry] :
         {std::pair(kTankCombat, kTankCombat.geometry), std::pair(kTankCombat4x4, kTankCombat4x4.geometry),
          std::pair(kRooms, Geometry{{3, 3}, {9, 7}, false})}) {
        CAPTURE(toString(symmetry), doors, profile.name);
        const Map map =
            symmetricWorld(generateMap(profile, geometry, 5, DoorLayout::Sealed), symmetry, 5, doors);
        CHECK_THAT(brokenSymmetryOf(map), IsEmpty());
        const Baker baked(map);
        CHECK_THAT(codesOf(baked, Severity::Error), IsEmpty());
        Texts warnings = codesOf(baked, Severity::Warning);
        std::erase(warnings, "detour");
        CHECK_THAT(warnings, IsEmpty());
    }
}

TEST_CASE("Three nests are spare, and a fourth out of its set is an asymmetry that regrouping mends") {
    const Map even = symmetricTown(Symmetry::MirrorBoth);
    CHECK(describeSpareNests(even) == "63 nests make 15 sets of 4, and 3 are spare");
    CHECK(unmatched(even, EntityType::Nest) == std::vector{nestId(60), nestId(61), nestId(62)});

    Map map = even;
    map.entities.at(nestId(1)).cell().y -= 3;
    const Baker baked(map);
    const Finding finding = onlyFinding(baked, FindingCode::Asymmetry);
    CHECK_THAT(finding.message, StartsWith("7 nests lack a copy") && EndsWith("3 are spare."));
    const std::vector<ProposedFix> fixes = proposeFixes(baked, finding, {});
    REQUIRE(fixes.size() == 4);
    CHECK(fixes[0].patch == Patch::between(map, even));
    CHECK(fixes[1].patch.entities.size() == 3);
}

TEST_CASE("Mirroring a side makes any map symmetrical, its stock starts and nests included") {
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 2);
    map.settings.design.symmetry = GENERATE(Symmetry::MirrorY, Symmetry::MirrorBoth, Symmetry::HalfTurn);
    CHECK_THAT(brokenSymmetryOf(map), !IsEmpty());
    const Tiles south = map.terrain.copy({{80, 60}, {80, 60}});
    mirroringSide(map, infoOf(map.settings.design.symmetry).flips.back()).applyTo(map);
    CHECK_THAT(brokenSymmetryOf(map), IsEmpty());
    CHECK_THAT(asymmetriesOf(map), IsEmpty());
    CHECK(rowsOf(map.terrain.copy({{80, 60}, {80, 60}})) == rowsOf(south));
}

TEST_CASE("Closing crossings under a symmetry counts the copies, and cuts nothing off") {
    Map map = symmetricTown(Symmetry::MirrorBoth, kTankCombat4x4);
    applyRepeated(
        Patch::painting(map.terrain, Piece::of(map, CellRect{{12, 8}, {16, 14}}).cells(), Tile::Open), map);
    REQUIRE(Baker(map).tables().edgePointCount() > 300);
    fixAll(Baker(map)).patch.applyTo(map);
    const Baker fixed(map);
    CHECK_THAT(brokenSymmetryOf(map), IsEmpty());
    CHECK_THAT(codesOf(fixed, Severity::Error), IsEmpty());
    CHECK(fixed.tables().edgePointCount() > 128 - 8);
    CHECK(fixed.reach().regions().count() == 1);
}

TEST_CASE("The command line makes a symmetrical map, and fixes it symmetrically") {
    const TempFolder scratch;
    const std::string file = scratch / "a.kiln.json";
    CHECK_THAT(mapkilnCommand({"new", file, "--symmetry", "half-turn"}).err,
               Contains("31 sets of 2, and 1 is spare"));
    REQUIRE(mapkilnCommand({"new", file, "--force", "--profile", "tank-combat-4x4", "--symmetry", "half-turn",
                            "--doors", "sealed"})
                .status == 0);
    CHECK(mapkilnCommand({"fix", file, "-o", file}).status == 0);
    CHECK_THAT(brokenSymmetryOf(loadMap(file)), IsEmpty());
    CHECK_THAT(mapkilnCommand({"new", file, "--force", "--symmetry", "mirror"}).err, Contains("mirror-both"));
}

TEST_CASE("A nest in a wall moves to the nearest floor, with its set") {
    Map map = symmetricTown(Symmetry::MirrorBoth);
    const Cell nest = map.nests().front();
    applyRepeated(changing(nest, Tile::Wall), map);
    const FixAllResult result = fixAll(Baker(map));
    CHECK(toString(result.patch) == "4 nests moved");
    result.patch.applyTo(map);
    CHECK(map.geometry().manhattan(nest, map.nests().front()) == 1);
    CHECK_THAT(brokenSymmetryOf(map), IsEmpty());
}

TEST_CASE("Nests are spread by walking distance, and not across a wall") {
    // A corridor that doubles back: its ends are neighbours on the map, and 34 steps apart.
    Map map = makeMap(kTankCombat, Terrain(kTankCombat.geometry, Tile::Wall));
    std::vector<Cell> corridor{{17, 22}};
    for (int x = 1; x <= 17; ++x) {
        corridor.insert(corridor.end(), {{x, 21}, {x, 23}});
    }
    Patch::painting(map.terrain, corridor, Tile::Open).applyTo(map);
    const std::vector<EntityId> nests{nestId(0), nestId(1), nestId(2)};
    spreadingNests(map, Reach(map), nests, corridor).applyTo(map);
    const Flood flood(map.terrain, {1, 21});
    std::vector<Steps> steps;
    std::ranges::transform(nests, std::back_inserter(steps),
                           [&](const EntityId& id) { return flood.distance(map.entities.at(id).cell()); });
    std::ranges::sort(steps);
    for (int index = 0; index < 3; ++index) {
        CAPTURE(index, steps);
        CHECK(std::abs(steps[index] - (5 + 12 * index)) <= 2);
    }
    CHECK_THAT(spreadingNests(map, Reach(map), everyNest(map), corridor), IsEmpty());
}

TEST_CASE("Nests that are spread over a district on every side keep their sets") {
    Map map = symmetricTown(Symmetry::MirrorBoth);
    const std::vector<Cell> middle = Piece::of(map, CellRect{{60, 45}, {40, 30}}).cells();
    const std::vector<EntityId> all = everyNest(map);
    applyRepeated(spreadingNests(map, Reach(map), std::span(all).first(8), middle), map);
    CHECK_THAT(brokenSymmetryOf(map), IsEmpty());
    for (const EntityId& id : std::span(all).first(8)) {
        CHECK_THAT(boundsOf(middle), Includes(map.entities.at(id).cell()));
    }
}

TEST_CASE("A door with a wall right behind it is blind, and can be opened or closed") {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1, DoorLayout::Centred);
    map.terrain.set({30, 16}, Tile::Wall);
    const Baker baked(map);
    CHECK(codesOf(baked, Severity::Warning) == Texts{"blind-door"});
    const std::vector<ProposedFix> fixes =
        proposeFixes(baked, onlyFinding(baked, FindingCode::BlindDoor), {});
    REQUIRE(fixes.size() == 2);
    CHECK(fixes[0].patch == changing({30, 16}, Tile::Open));
    CHECK(describeWithCost(fixes[1].patch, map) == "2 cells walled, -2 edge points");
}

TEST_CASE("A door into a nook is among the least needed, and the only door into a room is the most") {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1, DoorLayout::Centred);
    Patch::painting(
        map.terrain,
        std::array{Cell{29, 16}, Cell{31, 16}, Cell{30, 17}, Cell{59, 52}, Cell{70, 44}, Cell{70, 59}},
        Tile::Wall)
        .applyTo(map);
    const std::vector<RankedDoor> doors = rankDoors(map.terrain);
    CHECK(doors.front().door.cells() == std::vector<Cell>{{30, 14}, {30, 15}});
    CHECK(doors.back().harm.cutsOff > 200);
}

TEST_CASE("Removing a district removes its set and their cells") {
    Map map = symmetricTown(Symmetry::MirrorBoth, kTankCombat4x4);
    const Map before = map;
    addingDistrict(map, "Home", infoOf(Symmetry::MirrorBoth).flips).applyTo(map);
    applyRepeated(Patch::filling(map, MapLayer::Districts, std::array{Cell{1, 1}}, 1), map);
    CHECK(cellsOfDistricts(map).at(4) == std::vector<Cell>{{78, 58}});
    removingDistrict(map, 3).applyTo(map);
    CHECK(map == before);
}
