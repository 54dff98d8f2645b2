#pragma once

#include "bake/proof/play_search.h"

namespace mapkiln {

/// How much work a proof may do. It is counted, not timed, so every machine gives the same answer.
struct ProofBudget {
    /// Operations on decision diagrams, to settle what can be reached and whether there is a soft lock.
    std::int64_t operations = 10'000'000;
    /// Moves tried in looking for each shortest play. Past this, a longer one is given.
    std::int64_t moves = 500'000;
};

/// For one who asks for the plays themselves, and can wait a few seconds.
inline constexpr ProofBudget kThoroughBudget{.moves = 10'000'000};

/// Why a player cannot get somewhere.
struct Blocker {
    /// The first lock or gate on a way there that no play passes. Empty if there would be no way with all of
    /// them open.
    std::optional<EntityIndex> barrier;
};

/// What every possible play of a dungeon comes to.
struct Proof {
    std::shared_ptr<const RegionGraph> graph;
    /// False if the budget ran out. A soft lock is then not ruled out, and what is marked as reached may be
    /// more than the truth, but never less.
    bool isComplete = true;
    std::vector<bool> isNodeReached = {};
    /// The goals, items and markers that no play reaches.
    std::vector<std::pair<EntityIndex, Blocker>> unreachable = {};

    bool hasGoal = false;
    /// Each of these two verdicts is true only if the search showed it. False may mean unknown.
    bool canBeFinished = false;
    bool hasSoftLock = false;
    /// Either may be missing when there is such a play, if the world is too large to find one.
    std::optional<Play> solution = {};
    std::optional<Play> softLock = {};
    /// What is in the way at the end of `softLock`.
    std::optional<Blocker> softLockBlocker = {};
    /// The nodes that can still be reached from there. Empty unless `softLockBlocker` has a barrier.
    std::vector<bool> isNodeReachedWhenStuck = {};

    bool reaches(Cell cell) const;
    /// Whether it is known if a goal can be reached. That may be so even when the budget ran out.
    bool isFinishingSettled() const;
};

/// Whether it takes a proof, and not only the walls' regions, to say what a player can reach.
bool needsProof(const Map& map);

/// `start` must be open, and takes the place of start 0. A walker's other starts are proved too.
Proof prove(const Map& map, Cell start, const ProofBudget& budget = {}, const Progress& progress = {});

} // namespace mapkiln
