#include "bake/checks/assumptions.h"
#include "bake/edits/entity_edits.h"
#include "bake/edits/fixes/fix.h"
#include "formats/io/files.h"
#include "tests/support/dungeons.h"

using namespace mapkiln;

namespace {

/// More keys and doors than a proof can follow, in the upper row, and then a goal.
Map unprovableCorridor() {
    Map map = makeMap(kRooms, Terrain({{10, 1}, {32, 3}, false}, Tile::Wall));
    for (int x = 0; x < 300; ++x) {
        map.terrain.set({x, 0}, Tile::Open);
        if (x > 9) {
            map.entities[std::to_string(x)] =
                x % 2 == 0 ? Entity(EntityType::Item, {{x, 0}}, std::string("key"))
                           : Entity(EntityType::Lock, {{x, 0}}, std::string("key"), true);
        }
    }
    map.entities["299"] = Entity(EntityType::Goal, {{299, 0}});
    return map;
}

Map withPitAt(Map map, int x) {
    map.terrain.set({x, 1}, Tile::Open);
    map.terrain.set({x, 2}, Tile::Open);
    map.entities["pit"] = Entity(EntityType::Ledge, {{x, 1}}, Compass::South);
    return map;
}

Proof proofWithWayOut(const std::vector<std::string>& rows, Cell wayOut) {
    Map map = drawnDungeon(rows);
    map.entities["out"] = Entity(EntityType::Warp, {wayOut});
    return prove(map, map.firstStart());
}

} // namespace

TEST_CASE("A trap is found past the proof's budget, with or without keys on the way") {
    for (const int x : {3, 100}) {
        const Proof proof = prove(withPitAt(unprovableCorridor(), x), {0, 0});
        CHECK_FALSE(proof.isComplete);
        CHECK(proof.softLock.value_or(Play{}).steps.size() == static_cast<std::size_t>(x + 1));
    }
    CHECK_FALSE(prove(unprovableCorridor(), {0, 0}).hasSoftLock);
}

TEST_CASE("Accepting unproved holds only for the map as it then was") {
    Map map = unprovableCorridor();
    const Finding unproved = Baker(map).findings().at(0);
    REQUIRE(unproved.code == FindingCode::Unproved);
    map.settings.accepted.push_back(acceptanceOf(unproved));
    map.entities["remark"] = Entity(EntityType::Note, {{1, 0}});
    CHECK(countFindings(Baker(map).findings()).warnings == 0);
    map.entities.erase("10");
    CHECK(countFindings(Baker(map).findings()).accepted == 0);
}

TEST_CASE("A room with a way out is no soft lock, but a way out does not bring back a wasted key") {
    CHECK_FALSE(proofWithWayOut({"GS>.."}, {4, 0}).hasSoftLock);
    CHECK(proofWithWayOut({"GDSkD.", "##.###"}, {2, 1}).hasSoftLock);
}

TEST_CASE("An unknown key on a lock leaves a map unproved until it is accepted") {
    const TempFolder scratch;
    const std::string path = scratch / "a.kiln.json";
    Map map = drawnDungeon({"SkDG"});
    map.entities.at("D2,0").foreignKeys = {{"count", "3"}};
    saveMap(map, path);
    const Outcome solved = mapkilnCommand({"solve", path, "--json"});
    CHECK(solved.status == 1);
    CHECK_THAT(solved.out, Contains(R"("proved": false)") && Contains(R"("steps": 3)") &&
                               Contains(R"(The key \"count\" of 1 lock is not read)"));
    REQUIRE(mapkilnCommand({"accept", path}).status == 0);
    CHECK(mapkilnCommand({"solve", path}).status == 0);
}

TEST_CASE("With no start and several large areas, a start is asked for first, and no fix acts on the guess") {
    const TempFolder scratch;
    const std::string grid =
        "............\n.##########.\n.#........#.\n.#........#.\n.##########.\n............\n";
    const std::string source = scratch.write("town.txt", grid);
    const std::string copy = scratch / "copy.kiln.json";
    const std::string link = scratch / "link.kiln.json";
    REQUIRE(mapkilnCommand({"convert", source, copy}).status == 0);
    REQUIRE(mapkilnCommand({"link", source, "-o", link}).status == 0);
    for (const std::string& path : {source, copy, link}) {
        const std::string said = mapkilnCommand({"check", path}).out;
        CHECK_THAT(said.substr(0, said.find('\n')), EndsWith("[start-needed]"));
        CHECK_THAT(said, Contains("is separate from") && !Contains("cannot be reached"));
        CHECK(mapkilnCommand({"fix", path, "--only", "pocket", "-o", scratch / "fixed.txt"}).status == 1);
        CHECK(readFile(scratch / "fixed.txt").bytes == grid);
        CHECK_THAT(mapkilnCommand({"check", path, "--start", "2,2"}).out, !Contains("start-needed"));
    }
    for (const std::string& path : {copy, link}) {
        Map map = loadMap(path);
        startingAt(map, map.firstStart()).applyTo(map);
        saveMap(map, path);
        CHECK_THAT(mapkilnCommand({"check", path}).out,
                   !Contains("start-needed") && Contains("A pocket of 16"));
    }
}
