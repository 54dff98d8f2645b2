#include "bake/proof/proof.h"
#include "tests/bench/suite.h"
#include "tests/textbook/adventure_world.h"
#include "tests/textbook/textbook_dungeon.h"

#include <algorithm>

namespace mapkiln {

namespace {

constexpr int kRepetitions = 3;

/// The time is that of the slowest of several worlds.
void addProof(const std::string& name, const AdventureRecipe& recipe) {
    measure(
        name,
        [recipe](benchmark::State& state) {
            constexpr Seed kWorlds = 5;
            Seconds slowest{};
            for (Seed seed = 1; seed <= kWorlds; ++seed) {
                const Map map = adventureWorld(recipe, seed);
                Proof proof;
                slowest = std::max(slowest, timed([&] { proof = prove(map, map.firstStart()); }));
                state.counters["proved"].value += proof.isComplete ? 1 : 0;
                state.counters["soft locks"].value += proof.hasSoftLock ? 1 : 0;
            }
            return slowest;
        },
        kRepetitions);
}

} // namespace

void addDungeonBenchmarks() {
    addProof("Proof: fair keys", {});
    addProof("Proof: keys anywhere", {.isFair = false});
    addProof("Proof: fair keys, shared", {.sharesKeys = true});
    addProof("Proof: keys anywhere, shared", {.sharesKeys = true, .isFair = false});
    addProof("Proof: fair keys, and a pit", {.hasPit = true});
    addProof("Proof: fair keys, shared, and a pit", {.sharesKeys = true, .hasPit = true});
    addProof("Proof: fair keys, and switches", {.hasSwitches = true});
    addProof("Proof: keys anywhere, and switches", {.isFair = false, .hasSwitches = true});
    // A world small enough for the textbook to finish.
    const Map small = adventureWorld({.screens = {4, 3}, .dungeons = 2, .doors = 3, .otherItems = 0}, 1);
    measure("Proof: small world", [small](benchmark::State&) {
        return timed([&] { benchmark::DoNotOptimize(prove(small, small.firstStart())); });
    });
    measure("Proof: small world, textbook", [small](benchmark::State& state) {
        return timed(
            [&] { state.counters["states"] = static_cast<double>(TextbookDungeon(small).stateCount); });
    });
    compare("A small proof, against the textbook", "Proof: small world, textbook", "Proof: small world");
}

} // namespace mapkiln
