#include "bake/proof/dead_ends.h"
#include "bake/proof/story.h"
#include "tests/support/dungeons.h"
#include "tests/support/support.h"

#include <deque>
#include <set>

namespace mapkiln {

namespace {

/// A dungeon with optional warps, one-sided cells, a second start, and perhaps diagonal steps.
Map unevenDungeon(Random& random) {
    Map map = noiseDungeon(random);
    Geometry geometry = map.geometry();
    geometry.hasDiagonals = random.below(3) == 0;
    map.resize(geometry);
    const auto anyCell = [&] {
        return Cell{random.between(0, geometry.worldSize().width - 1),
                    random.between(0, geometry.worldSize().height - 1)};
    };
    for (int left = random.between(0, 6); left > 0; --left) {
        const Cell cell = anyCell();
        map.terrain.barExit(cell, kCompassOrder[random.below(4)]);
    }
    for (int left = random.between(0, 3); left > 0; --left) {
        Entity warp(EntityType::Warp, {anyCell(), anyCell()}, std::optional(anyCell()), true);
        warp[kAnywhereField] = random.below(3) == 0;
        warp.sortCells();
        map.entities["boat " + std::to_string(left)] = warp;
    }
    if (const Cell cell = anyCell(); random.below(2) == 0 && map.terrain.isOpen(cell)) {
        map.entities[startId(1)] = {EntityType::Start, {cell}};
    }
    std::erase_if(map.entities, [](const auto& entry) { return entry.second.isWayOut(); });
    return map;
}

/// Every play of `DungeonPlayer`, by breadth-first search over its whole state.
struct AllPlays {
    struct State {
        DungeonPlayer player;
        std::vector<std::size_t> previous = {};
    };

    std::deque<State> states;

    AllPlays(const Map& map, const RegionGraph& graph, Cell start) {
        std::map<std::pair<Cell, std::vector<bool>>, std::size_t> known;
        const auto indexOf = [&](const DungeonPlayer& player) {
            std::vector<bool> used(graph.rules().count());
            for (EntityIndex entity = 0; entity < graph.rules().count(); ++entity) {
                used[entity] = player.hasUsed(entity);
            }
            const auto [entry, isNew] = known.try_emplace({player.cell(), used}, states.size());
            if (isNew) {
                states.push_back({player});
            }
            return entry->second;
        };
        for (std::size_t from = indexOf(DungeonPlayer(graph.sharedRules(), nullptr, start));
             from < states.size(); ++from) {
            graph.rules().forEachStep(states[from].player.cell(), [&](Step step) {
                if (DungeonPlayer next = states[from].player; next.step(map.terrain, step)) {
                    states[indexOf(next)].previous.push_back(from);
                }
            });
        }
    }

    /// For each state, whether some play from it comes to one that passes the test.
    std::vector<bool> leadingTo(const std::function<bool(const DungeonPlayer&)>& isEnd) const {
        std::vector<bool> leads(states.size());
        std::vector<std::size_t> stack;
        for (std::size_t state = 0; state < states.size(); ++state) {
            if (isEnd(states[state].player)) {
                stack.push_back(state);
            }
        }
        while (!stack.empty()) {
            const std::size_t state = stack.back();
            stack.pop_back();
            if (!leads[state]) {
                leads[state] = true;
                std::ranges::copy(states[state].previous, std::back_inserter(stack));
            }
        }
        return leads;
    }
};

bool hasWon(const DungeonPlayer& player) {
    return player.outcome() == DungeonPlayer::Outcome::Won;
}

} // namespace

TEST_CASE("With optional warps, one-sided cells, diagonals and two starts, the proof agrees with a search of "
          "every play") {
    Random random(27);
    int softLocks = 0;
    for (int trial = 0; trial < 400; ++trial) {
        CAPTURE(trial);
        const Map map = unevenDungeon(random);
        const Proof proof = prove(map, map.firstStart());
        std::optional<int> fewestSteps;
        bool canGetStuck = false;
        int missed = 0;
        for (const Cell start : proof.graph->startCells()) {
            const AllPlays plays(map, *proof.graph, start);
            const std::vector<bool> wins = plays.leadingTo(hasWon);
            canGetStuck = canGetStuck || std::find(wins.begin(), wins.end(), false) != wins.end();
            for (const AllPlays::State& state : plays.states) {
                missed += proof.reaches(state.player.cell()) ? 0 : 1;
                fewestSteps = !fewestSteps && hasWon(state.player) ? state.player.steps() : fewestSteps;
            }
        }
        CHECK(missed == 0);
        CHECK(proof.canBeFinished == fewestSteps.has_value());
        CHECK(proof.hasSoftLock == (fewestSteps && canGetStuck));
        CHECK((proof.solution ? std::ssize(proof.solution->steps) : -1) == fewestSteps.value_or(-1));
        if (proof.solution) {
            CHECK(proof.graph->rules().at(recordOf(*proof.solution, *proof.graph).cells.back()).goal);
        }
        softLocks += proof.hasSoftLock ? 1 : 0;
    }
    CHECK(softLocks > 20);
}

TEST_CASE("The dead ends are just the cells from which no play returns to a start") {
    Random random(28);
    int trapped = 0;
    for (int trial = 0; trial < 300; ++trial) {
        CAPTURE(trial);
        Map map = unevenDungeon(random);
        std::erase_if(map.entities, [](const auto& entry) {
            return entry.first.isNamed() && entry.second.type != EntityType::Warp &&
                   entry.second.type != EntityType::Ledge;
        });
        const Proof proof = prove(map, map.firstStart());
        const std::vector<Cell>& starts = proof.graph->startCells();
        std::set<Cell> wanted;
        for (const Cell start : starts) {
            const AllPlays plays(map, *proof.graph, start);
            const std::vector<bool> returns = plays.leadingTo(
                [&](const DungeonPlayer& player) { return std::ranges::count(starts, player.cell()) > 0; });
            for (std::size_t state = 0; state < returns.size(); ++state) {
                if (!returns[state]) {
                    wanted.insert(plays.states[state].player.cell());
                }
            }
        }
        int cells = 0;
        for (const DeadEnd& trap : deadEndsOf(proof)) {
            cells += trap.cellCount;
            CHECK_THAT(wanted, Includes(trap.entrances.at(0).end));
        }
        CHECK(cells == std::ssize(wanted));
        trapped += cells > 0 ? 1 : 0;
    }
    CHECK(trapped > 20);
}

} // namespace mapkiln
