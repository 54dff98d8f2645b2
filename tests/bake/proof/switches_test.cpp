#include "bake/edits/compare/merge.h"
#include "bake/edits/generate/dungeon_generator.h"
#include "bake/map/entity_clashes.h"
#include "bake/overlays/entity_colours.h"
#include "bake/overlays/overlay.h"
#include "bake/proof/story.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "tests/support/dungeons.h"
#include "tests/textbook/adventure_world.h"

using namespace mapkiln;

namespace {

std::string softLockOf(const Map& map) {
    const Proof proof = prove(map, map.firstStart());
    REQUIRE(proof.canBeFinished);
    return proof.softLock ? storyOfSoftLock(proof) : "none";
}

Map withQuitting(Map map, std::set<std::string> resets) {
    map.settings.saveAndQuit = {true, std::move(resets)};
    return map;
}

} // namespace

TEST_CASE("A condition binds counts, not, and, or, in that order") {
    const auto holdsFor = [](std::string_view text) {
        const std::map<std::string, int> held{{"on", 1}, {"off", 0}, {"gem", 3}, {"a \"b\"", 1}, {"not", 1}};
        const Condition condition = Condition::parse(text);
        return holds(condition.tests, [&](int name) { return held.at(condition.names[name]); });
    };
    for (const char* text : {"on", "not off", "gem>=3", "not gem >= 4", "on or on and off", "not on or on",
                             "not(on and off)", R"("a \"b\"")", "'not' and(off or gem)", "off >= 0"}) {
        CAPTURE(text);
        CHECK(holdsFor(text));
    }
    for (const char* text : {"off", "gem >= 4", "(on or on) and off", "not off and off", "not not off"}) {
        CAPTURE(text);
        CHECK_FALSE(holdsFor(text));
    }
    for (const char* name : {"red", "boss key", "or", "a\\\"b", "Süd-2"}) {
        CHECK(Condition::parse(conditionWordFor(name)).names == std::vector<std::string>{name});
    }
    CHECK(startOfLastWord("red and (bl") == 9);
    CHECK(startOfLastWord(R"("a b" or "boss k)") == 9);
}

TEST_CASE("A faulty condition says what is wrong, and where") {
    for (const auto& [text, words] :
         std::vector<std::pair<std::string, std::string>>{{"", "expected a name at the end"},
                                                          {"red and", "expected a name at the end"},
                                                          {"é key", "expected 'and' or 'or', at character 3"},
                                                          {"red && blue", "at character 5"},
                                                          {"(red", "closing bracket"},
                                                          {"red)", "never opened"},
                                                          {"key > 1", "at character 5"},
                                                          {"key >= -1", "a number from 0"},
                                                          {"key >= 99999999999", "a number from 0"},
                                                          {"\"red", "never closed"},
                                                          {std::string(100'000, '('), "at most 64 deep"}}) {
        CHECK_THAT(whyNoCondition(text).value_or("none"), Contains(words));
    }
}

TEST_CASE("A door that shuts is told as a story") {
    CHECK(
        softLockOf(drawnDungeon({"..-.R.+S.G"})) ==
        R"(step on "+6,0" (red on), pass "R4,0", step on "-2,0" (red off); the gate "R4,0" shuts: it is open only when )"
        R"(red, and its switch "+6,0" is out of reach)");
    CHECK_THAT(softLockOf(drawnDungeon({"+S.BG"})), Contains("only when not red, and nothing makes that so"));
    CHECK_THAT(Baker(drawnDungeon({"S.R*G"})).findings().front().message,
               Contains(R"(the gate "R2,0" is open only when red, and its switch "*3,0" is out of reach)"));
}

TEST_CASE("Saving and quitting undoes some soft locks, and can cause one") {
    CHECK(softLockOf(withQuitting(drawnDungeon({"..-.R.+S.G"}), {})) == "none");
    CHECK(softLockOf(withQuitting(drawnDungeon({"+S.BG"}), {"red"})) == "none");
    CHECK_THAT(softLockOf(withQuitting(drawnDungeon({"+S.BG"}), {})),
               Contains("saving and quitting does not help"));
    CHECK_THAT(softLockOf(withQuitting(drawnDungeon({".D.Sk.DG"}), {})), Contains("none is left"));
    const Map shutsBehind = drawnDungeon({"S.B+.G"});
    CHECK(softLockOf(shutsBehind) == "none");
    CHECK_THAT(softLockOf(withQuitting(shutsBehind, {})), Contains("(red on), save and quit; the gate"));
    CHECK(softLockOf(withQuitting(shutsBehind, {"red"})) == "none");
}

TEST_CASE("Saving and quitting is saved, merged, and proved again when it changes") {
    const Map base = drawnDungeon({"+S.BG"});
    const Map quitting = withQuitting(base, {"red"});
    CHECK(importMap({"a.kiln.json", writeKilnJson(quitting)}).map == quitting);
    CHECK(mergeMaps(base, base, quitting).map == quitting);
    Baker baked(base);
    baked.apply(Patch::between(base, quitting));
    CHECK_THAT(baked.findings(), IsEmpty());
}

TEST_CASE("A name that nothing provides is a finding") {
    CHECK(codesOf(Baker(drawnDungeon({"S.BG"})), Severity::Warning) ==
          std::vector<std::string>{"unknown-name"});
    CHECK(codesOf(Baker(drawnDungeon({"S-BG"})), Severity::Warning) ==
          std::vector<std::string>{"unknown-name"});
    CHECK_THAT(Baker(withQuitting(drawnDungeon({"S.G"}), {"rde"})).findings().at(0).message,
               Contains("resets \"rde\""));
}

TEST_CASE("Two switches share no cell, no warp ends in a gate, and no name is both a flag and an item") {
    const auto clashWith = [](const Entity& entity) {
        Entities entities = drawnDungeon({"Sk*RG."}).entities;
        entities["new"] = entity;
        const std::optional<Clash> clash = findClash(entities);
        return clash ? ruleBrokenBy(*clash, entities) : "none";
    };
    CHECK(clashWith({EntityType::Switch, {{2, 0}}, "blue"}) == "a cell holds one switch");
    CHECK(clashWith({EntityType::Switch, {{3, 0}}, "blue"}) == "none");
    CHECK(clashWith({EntityType::Lock, {{3, 0}}}) == "a cell holds one warp, lock, gate or ledge");
    CHECK(clashWith({EntityType::Warp, {{5, 0}}, Cell{3, 0}}) == "no warp may end in a gate");
    CHECK_THAT(clashWith({EntityType::Switch, {{5, 0}}, "key"}), Contains("both a flag's and an item's"));
    CHECK_THAT(clashWith({EntityType::Item, {{5, 0}}, "red"}), Contains("both a flag's and an item's"));
}

TEST_CASE("The overlay of needs has flags and counts") {
    Map map = drawnDungeon({"Skk*.R.BM"});
    map.entities["B7,0"][kWhenField] = "key >= 2 and not raft or not red";
    std::vector<std::string> legend;
    std::ranges::transform(drawNeeds(Baker(map), {}).legend, std::back_inserter(legend),
                           &Drawing::LegendEntry::meaning);
    CHECK(legend == std::vector<std::string>{"Needs nothing", "Needs red on",
                                             "Needs red on and red off, or 2 × key and no raft and red on"});
}

TEST_CASE("A name's colour depends on nothing else, and a gate on its negation contrasts") {
    CHECK(colourOfName("Red key") == colourOfName("red"));
    CHECK(colourOfName("key") != colourOfName("raft"));
    CHECK(entityColour({EntityType::Gate, {}, "not red"}) == colourOfName("blue"));
    CHECK(entityColour({EntityType::Lock, {}, "bow"}) == entityColour({EntityType::Item, {}, "bow"}));
}

TEST_CASE("A world of 128 screens with 6 crystals and 12 doors that shut is proved within the budget") {
    const Map map = adventureWorld({.hasSwitches = true}, 3);
    const Proof proof = prove(map, map.firstStart());
    CHECK(proof.isComplete);
    CHECK(proof.solution);
}

TEST_CASE("A generated dungeon with switches has a crystal, a door that shuts, and no findings") {
    for (Seed seed = 1; const Geometry& geometry : {Geometry{{4, 3}, {17, 9}}, Geometry{{7, 1}, {5, 5}},
                                                    Geometry{{2, 4}, {7, 6}, true}}) {
        const Map map = generateDungeon(geometry, seed++, DungeonKind::KeysAndSwitches);
        for (const char* id : {"crystal", "red-gate", "blue-gate", "shutting-door"}) {
            CHECK_THAT(map.entities, Includes(id));
        }
        CHECK_THAT(Baker(map).findings(), IsEmpty());
    }
}
