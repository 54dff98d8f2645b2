#include "bake/checks/causes.h"
#include "bake/edits/generate/dungeon_generator.h"
#include "bake/overlays/overlay.h"
#include "bake/proof/eager_items.h"
#include "bake/proof/lock_tree.h"
#include "bake/proof/story.h"
#include "formats/native/kiln_json.h"
#include "tests/support/dungeons.h"
#include "tests/textbook/adventure_world.h"
#include "tests/textbook/textbook_dungeon.h"

using namespace mapkiln;

namespace {

std::optional<int> stepCountOf(const std::optional<Play>& play) {
    return play ? std::optional(static_cast<int>(play->steps.size())) : std::nullopt;
}

std::set<Cell> cellsReachedIn(const Proof& proof) {
    std::set<Cell> cells;
    for (const Cell cell : proof.graph->terrain().tiles().cells()) {
        if (proof.reaches(cell)) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// Nothing if one of the steps is refused.
std::optional<DungeonPlayer::Outcome> outcomeOf(const Play& play, const RegionGraph& graph) {
    DungeonPlayer player(graph.sharedRules());
    const bool isAllowed = std::ranges::all_of(play.steps, [&](Step step) {
        const bool isTaken = player.step(graph.terrain(), step).has_value();
        if (play.quitsAfter(player.steps())) {
            player.saveAndQuit();
        }
        return isTaken;
    });
    return isAllowed ? std::optional(player.outcome()) : std::nullopt;
}

bool playsAreReal(const Proof& proof) {
    return (!proof.solution || outcomeOf(*proof.solution, *proof.graph) == DungeonPlayer::Outcome::Won) &&
           (!proof.softLock || outcomeOf(*proof.softLock, *proof.graph) == DungeonPlayer::Outcome::Playing);
}

std::string messagesOf(const Map& map) {
    std::string messages;
    for (const Baker baked(map); const Finding& finding : baked.findings()) {
        messages += finding.message + '\n';
    }
    return messages;
}

} // namespace

TEST_CASE("The proof agrees with a search of every state, on thousands of small worlds") {
    const auto makeWorld = GENERATE(&noiseDungeon, &noiseDungeonWithSwitches);
    Random random(15);
    constexpr int kWorlds = 8000;
    int finished = 0;
    int softLocked = 0;
    for (int world = 0; world < kWorlds; ++world) {
        const Map map = makeWorld(random);
        const TextbookDungeon truth(map);
        const Proof proof = prove(map, map.firstStart());
        if (!proof.isComplete || cellsReachedIn(proof) != truth.reachable ||
            stepCountOf(proof.solution) != truth.steps ||
            stepCountOf(proof.softLock) != truth.softLockSteps ||
            proof.canBeFinished != truth.steps.has_value() ||
            proof.hasSoftLock != truth.softLockSteps.has_value() || !playsAreReal(proof)) {
            FAIL("World " << world << " differs:\n" << writeKilnJson(map));
        }
        finished += truth.steps ? 1 : 0;
        softLocked += truth.softLockSteps ? 1 : 0;
    }
    CHECK(finished > 3000);
    CHECK(softLocked > 200);
}

TEST_CASE("On any budget, the proof claims only what is true") {
    const auto makeWorld = GENERATE(&noiseDungeon, &noiseDungeonWithSwitches);
    Random random(16);
    int unproved = 0;
    int longer = 0;
    for (int world = 0; world < 1500; ++world) {
        const Map map = makeWorld(random);
        const TextbookDungeon truth(map);
        const int operations = random.percent(50) ? random.between(0, 60) : 100'000;
        const Proof proof = prove(map, map.firstStart(), {operations, random.between(0, 12)});
        const auto isHonest = [](const std::optional<Play>& play, std::optional<int> fewest) {
            return !play ||
                   (fewest && (play->isShortest ? stepCountOf(play) == fewest : stepCountOf(play) >= fewest));
        };
        if (!std::ranges::includes(cellsReachedIn(proof), truth.reachable) || !playsAreReal(proof) ||
            !isHonest(proof.solution, truth.steps) || !isHonest(proof.softLock, truth.softLockSteps) ||
            (proof.isFinishingSettled() && proof.canBeFinished != truth.steps.has_value()) ||
            ((proof.isComplete || proof.hasSoftLock) &&
             proof.hasSoftLock != truth.softLockSteps.has_value()) ||
            (operations > 60 && proof.softLock.has_value() != proof.hasSoftLock)) {
            FAIL("World " << world << " differs:\n" << writeKilnJson(map));
        }
        unproved += proof.isComplete ? 0 : 1;
        longer += proof.solution && !proof.solution->isShortest ? 1 : 0;
    }
    CHECK(unproved > 100);
    CHECK(longer > 50);
}

TEST_CASE("A world of 128 screens, 40 items and 24 small-key doors is proved within the budget") {
    const Map map = adventureWorld({.sharesKeys = true}, 3);
    CHECK(std::ranges::count(map.entities, EntityType::Item,
                             [](const auto& entry) { return entry.second.type; }) == 40);
    const Proof proof = prove(map, map.firstStart());
    CHECK(proof.isComplete);
    CHECK(proof.solution);
    CHECK(playsAreReal(proof));
}

TEST_CASE("A key may be taken eagerly only if it can be fetched from each of its doors") {
    const auto isEager = [](const std::vector<std::string>& rows) {
        const Map map = drawnDungeon(rows);
        const RegionGraph graph(map.terrain, map.entities, map.firstStart());
        return eagerItemsOf(graph, StateBits(graph))[graph.start()].any();
    };
    CHECK(isEager({"kS.D.G"}));
    CHECK(isEager({"kS1#1.D.G"}));
    CHECK(isEager({"kS.D.>.G"}));
    CHECK(isEager({"kS.D.G", "#.<..#"}));
    CHECK(isEager({"kS...D.G", "#v#~####", "#.r.####"}));
    CHECK(!isEager({"kS.>.D.G"}));
    CHECK(!isEager({"kS.D.G", "#.>..#"}));
}

TEST_CASE("A world with more keys than can be followed is unproved, and nothing else") {
    Map map = drawnDungeon(std::vector<std::string>(17, std::string(17, 'k')));
    map.entities["door"] = {EntityType::Lock, {{16, 15}}, "key", true};
    map.entities["goal"] = {EntityType::Goal, {{16, 16}}};
    const Baker baked(map);
    CHECK(codesOf(baked, Severity::Warning) == std::vector<std::string>{"unproved"});
    CHECK_THAT(codesOf(baked, Severity::Error), IsEmpty());
}

TEST_CASE("A soft lock is told as a story, with the way there") {
    const Baker baked(drawnDungeon({".D.Sk.DG"}));
    REQUIRE(baked.findings().size() == 1);
    const Finding& finding = baked.findings().front();
    CHECK(finding.message ==
          R"(A player can be stuck at 1,0 after 4 steps: take "k4,0", open "D1,0"; the lock )"
          R"("D6,0" now needs key, and none is left within reach.)");
    CHECK(finding.entities == std::vector<EntityId>{"k4,0", "D1,0", "D6,0"});
    CHECK(finding.way == std::vector<Cell>{{3, 0}, {4, 0}, {3, 0}, {2, 0}, {1, 0}});
    CHECK_THAT(messagesOf(drawnDungeon({".<S.G"})),
               Contains(R"(drop over "<1,0"; no way leads from there to a goal)"));
}

TEST_CASE("What cannot be reached says why, and accounts for its pocket") {
    CHECK_THAT(messagesOf(drawnDungeon({"S.DkG"})),
               Contains(R"(needs key, and the only one, "k3,0", cannot be reached)"));
    CHECK_THAT(messagesOf(drawnDungeon({"rkD.S~G"})),
               Contains(R"("r0,0", cannot be reached: the lock "D2,0" needs key)"));
    CHECK_THAT(messagesOf(drawnDungeon({"S.~G"})), Contains("needs raft, and no item gives one"));
    CHECK_THAT(messagesOf(drawnDungeon({"SkD.DG"})),
               Contains(R"(the lock "D4,0" needs key, and no play comes to it with one)"));
    CHECK_THAT(messagesOf(drawnDungeon({"S.#G"})), Contains("no way leads there"));
    const Baker baked(drawnDungeon({"S.DkG"}));
    const std::vector<Cause> causes = causesOf(baked.findings(), baked.map(), baked.reach());
    REQUIRE(causes.size() == 1);
    CHECK(causes.front().members.size() == 3);
    CHECK(causes.front().headline(baked.findings()).entities == std::vector<EntityId>{"G4,0"});
}

TEST_CASE("A room that a warp reaches is no pocket, and an entity on a wall is an error") {
    Map map = drawnDungeon({"S.1#1.."});
    CHECK_THAT(Baker(map).findings(), IsEmpty());
    map.terrain.set({4, 0}, Tile::Wall);
    CHECK_THAT(messagesOf(map), Contains(R"(The warp "12,0" at 2,0 ends in a wall at 4,0)"));
    CHECK_THAT(messagesOf(map), Contains(R"(The warp "14,0" at 4,0 is wholly in a wall)"));
}

TEST_CASE("A deferred proof keeps the last findings until it is made") {
    Baker baked(drawnDungeon({"S.k.D.G"}));
    baked.apply(changing({1, 0}, Tile::Wall), {}, Proving::Deferred);
    CHECK(baked.awaitsProof());
    CHECK_THAT(baked.findings(), IsEmpty());
    baked.finishProof({});
    CHECK_THAT(baked.findings(), !IsEmpty());
    CHECK(baked.findings() == Baker(baked.map()).findings());
}

TEST_CASE("The overlay names what each part needs, and the tree what is behind each lock") {
    const Baker baked(drawnDungeon({"Skk.D.D.G", "r####.###", "~.....#.M"}));
    std::vector<std::string> legend;
    std::ranges::transform(drawNeeds(baked, {}).legend, std::back_inserter(legend),
                           &Drawing::LegendEntry::meaning);
    CHECK(legend == std::vector<std::string>{"Needs nothing", "Needs key", "Needs key, or raft", "Needs raft",
                                             "Needs key and raft, or 2 × key", "No play gets there",
                                             "The shortest way to finish: 8 steps"});
    CHECK(drawNeeds(Baker(drawnDungeon({"rD.kS~M"})), {}).legend.back().meaning == "Needs key and raft");
    const Baker chain(drawnDungeon({"SkDr~G#M"}));
    std::string tree;
    for (const LockTreeRow& row : lockTreeOf(*chain.reach().proof())) {
        tree += std::string(row.depth, '-') +
                chain.reach().proof()->graph->rules().idOf(row.entity).name().front() +
                (row.hasWay ? " " : "?");
    }
    CHECK(tree == "k D -r -~ --G M?");
}

TEST_CASE("A generated dungeon of any shape has keys, a gate, stairs and a goal, and no findings") {
    for (Seed seed = 1; const Geometry& geometry :
                        {Geometry{{4, 3}, {17, 9}}, Geometry{{5, 1}, {5, 5}}, Geometry{{1, 6}, {9, 7}, true},
                         Geometry{{3, 2}, {7, 6}, true}, Geometry{{8, 5}, {10, 8}}}) {
        const Map map = generateDungeon(geometry, seed++);
        for (const char* id : {"key", "door", "raft", "water", "stairs-down", "stairs-up", "goal"}) {
            CHECK_THAT(map.entities, Includes(id));
        }
        CHECK_THAT(messagesOf(map), IsEmpty());
    }
    const Map small = generateDungeon({{3, 2}, {7, 6}}, 7);
    CHECK(TextbookDungeon(small).steps);
    CHECK(!TextbookDungeon(small).softLockSteps);
    CHECK(loadMap(sourcePath("samples/dungeon.kiln.json")) ==
          generateDungeon({{4, 3}, {17, 9}}, 1, DungeonKind::KeysAndSwitches));
}
