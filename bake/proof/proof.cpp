#include "bake/proof/proof.h"

#include "bake/proof/traps.h"

#include <algorithm>
#include <span>
#include <utility>

namespace mapkiln {

namespace {

std::vector<bool> occupiedNodes(const States& states) {
    std::vector<bool> isOccupied;
    std::ranges::transform(states, std::back_inserter(isOccupied), [](Bdd set) { return set != Bdd::None; });
    return isOccupied;
}

/// An upper bound on what can be reached: it takes every item to be usable everywhere, any number of times,
/// and every gate to be open.
std::vector<bool> reachedWithEndlessItems(const RegionGraph& graph, std::vector<NodeIndex> stack) {
    const DungeonRules& rules = graph.rules();
    std::vector<bool> isReached(graph.count());
    std::vector<bool> isHeld(rules.names().size());
    std::vector<std::vector<NodeIndex>> waiting(isHeld.size());
    while (!stack.empty()) {
        const NodeIndex node = stack.back();
        stack.pop_back();
        if (const std::optional<EntityIndex> lock = graph.lockOf(node);
            lock && !isHeld[rules.nameOf(*lock)]) {
            waiting[rules.nameOf(*lock)].push_back(node);
        } else if (!isReached[node]) {
            isReached[node] = true;
            stack.insert(stack.end(), graph[node].next.begin(), graph[node].next.end());
            for (const EntityIndex item : graph.contentsOf(node).items) {
                isHeld[rules.nameOf(item)] = true;
                std::ranges::copy(std::exchange(waiting[rules.nameOf(item)], {}), std::back_inserter(stack));
            }
        }
    }
    return isReached;
}

/// For each node that is not reached, the first lock or gate on a way there that is never passed, if there is
/// a way.
std::vector<std::optional<EntityIndex>> blockingBarriers(const RegionGraph& graph,
                                                         const std::vector<bool>& isReached) {
    std::vector<std::optional<EntityIndex>> blockers(graph.count());
    std::vector<NodeIndex> queue;
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        if (isReached[node]) {
            queue.push_back(node);
        }
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const NodeIndex from = queue[head];
        for (const NodeIndex to : graph[from].next) {
            if (!isReached[to] && !blockers[to] && (blockers[from] || graph.barrierOf(to))) {
                blockers[to] = blockers[from] ? blockers[from] : graph.barrierOf(to);
                queue.push_back(to);
            }
        }
    }
    return blockers;
}

Blocker blockerBefore(std::span<const NodeIndex> nodes,
                      std::span<const std::optional<EntityIndex>> blockers) {
    for (const NodeIndex node : nodes) {
        if (blockers[node]) {
            return {blockers[node]};
        }
    }
    return {};
}

void listUnreachable(Proof& proof) {
    const RegionGraph& graph = *proof.graph;
    const std::vector<std::optional<EntityIndex>> blockers = blockingBarriers(graph, proof.isNodeReached);
    for (EntityIndex index = 0; index < graph.rules().count(); ++index) {
        const Entity& entity = graph.rules()[index];
        if (entity.info().controlsPassage || entity.type == EntityType::Switch ||
            !entity.info().affectsPlay ||
            std::ranges::any_of(entity.cells, [&](Cell cell) { return proof.reaches(cell); })) {
            continue;
        }
        std::vector<NodeIndex> nodes;
        for (const Cell cell : entity.cells) {
            if (graph.terrain()[cell] == Tile::Open) {
                nodes.insert(nodes.end(), {graph.standingOn(cell), graph.steppingOn(cell)});
            }
        }
        proof.unreachable.emplace_back(index, blockerBefore(nodes, blockers));
    }
}

class Prover {
public:
    Prover(Proof& proof, const ProofBudget& budget, const Progress& progress)
        : proof_(proof), graph_(*proof.graph), budget_(budget), progress_(progress),
          space_(graph_, budget.operations, progress), goals_(graph_.count(), Bdd::None) {
        for (NodeIndex node = 0; node < graph_.count(); ++node) {
            if (graph_.isGoal(node)) {
                goals_[node] = Bdd::All;
                goalNodes_.push_back(node);
            }
            hasReturns_ = hasReturns_ || graph_.isWayOut(node);
        }
    }

    void run() {
        try {
            settle();
        } catch (const OverBudget&) {
            proof_.isComplete = false;
            proof_.solution = shortestPlay(space_, goals_, States(graph_.count(), Bdd::All), Returns::None,
                                           budget_.moves, progress_);
            proof_.canBeFinished = proof_.canBeFinished || proof_.solution;
            return;
        }
        if (proof_.canBeFinished) {
            proof_.solution = playTo(
                won_, goals_, hasReturns_ ? space_.leadingTo(won_, reachable_) : winning_, Returns::None);
        }
        if (proof_.hasSoftLock) {
            proof_.softLock = playTo(stuck_, stuck_, played_, Returns::Quitting);
        }
        if (proof_.softLock) {
            proof_.softLockBlocker = blockerAfter(*proof_.softLock);
        }
    }

private:
    /// A soft lock is a state that can be reached from the start, and from which no goal can.
    void settle() {
        reachable_ = space_.reachableFrom(graph_.start(), space_.bitsAtStart());
        proof_.isNodeReached = occupiedNodes(reachable_);
        won_ = stuck_ = States(graph_.count(), Bdd::None);
        for (const NodeIndex goal : goalNodes_) {
            won_[goal] = reachable_[goal];
            proof_.canBeFinished = proof_.canBeFinished || won_[goal] != Bdd::None;
        }
        if (!proof_.canBeFinished) {
            return;
        }
        // A player who saves and quits, or leaves by a way out, comes back in at the start with all that was
        // taken and opened. So a room with a way out is no trap, but a wasted key stays wasted.
        played_ = space_.reachableFrom(reachable_, Returns::Quitting);
        const States within = space_.reachableFrom(played_, Returns::All);
        States wins = won_;
        for (const NodeIndex goal : goalNodes_) {
            wins[goal] = within[goal];
        }
        winning_ = space_.leadingTo(std::move(wins), within, Returns::All);
        for (NodeIndex node = 0; node < graph_.count(); ++node) {
            if (!graph_[node].setsOffWarp) {
                stuck_[node] = space_.store().without(played_[node], winning_[node]);
            }
        }
        proof_.hasSoftLock = std::ranges::any_of(stuck_, [](Bdd set) { return set != Bdd::None; });
    }

    /// `ends` are the reachable ones of the `targets`.
    std::optional<Play> playTo(const States& ends, const States& targets, const States& allowed,
                               Returns returns) {
        // Enough to search the largest world a few hundred times.
        constexpr std::int64_t kGreedyMoves = 50'000'000;
        if (std::optional<Play> shortest =
                shortestPlay(space_, targets, allowed, returns, budget_.moves, progress_)) {
            return shortest;
        }
        try {
            space_.store().renewBudget(budget_.operations / 2);
            // The shortest way to a needed key may pass an eager item that the simplest end does not have.
            std::optional<Play> direct = greedyPlay(space_, targets, leadingToSimplest(ends, returns),
                                                    returns, kGreedyMoves, progress_);
            return direct ? direct
                          : greedyPlay(space_, targets, leadingTo(ends, returns), returns, kGreedyMoves,
                                       progress_);
        } catch (const OverBudget&) {
            return std::nullopt;
        }
    }

    States leadingTo(States ends, Returns returns) {
        return space_.leadingTo(std::move(ends), returns == Returns::None ? reachable_ : played_, returns);
    }

    /// The states that lead to one of these with the fewest things taken and opened.
    States leadingToSimplest(const States& ends, Returns returns) {
        BddStore& store = space_.store();
        Bdd any = Bdd::None;
        for (const Bdd set : ends) {
            any = store.either(any, set);
        }
        const Bdd simplest = space_.only(store.smallestMember(any));
        States chosen = ends;
        for (Bdd& set : chosen) {
            set = store.both(set, simplest);
        }
        return leadingTo(std::move(chosen), returns);
    }

    std::optional<Blocker> blockerAfter(const Play& play) {
        Cell cell = graph_.startCell();
        Bits bits = space_.bitsAtStart();
        for (std::size_t step = 0; step < play.steps.size(); ++step) {
            const Move move = *graph_.rules().move(graph_.terrain(), cell, play.steps[step]);
            space_.bits().follow(cell, move, bits);
            const bool quits = play.quitsAfter(step + 1);
            cell = quits ? graph_.startCell() : move.end;
            bits &= quits ? ~space_.bits().resetByQuitting() : bits;
        }
        try {
            space_.store().renewBudget(budget_.operations / 2);
            proof_.isNodeReachedWhenStuck =
                occupiedNodes(space_.reachableFrom(graph_.standingOn(cell), bits, Returns::Quitting));
            return blockerBefore(goalNodes_, blockingBarriers(graph_, proof_.isNodeReachedWhenStuck));
        } catch (const OverBudget&) {
            return std::nullopt;
        }
    }

    Proof& proof_;
    const RegionGraph& graph_;
    ProofBudget budget_;
    const Progress& progress_;
    StateSpace space_;
    States goals_;
    std::vector<NodeIndex> goalNodes_;
    bool hasReturns_ = graph_.rules().maySaveAndQuit();
    States reachable_;
    /// The reachable states, and those that take saving and quitting. Quitting can itself shut a player out.
    States played_;
    States won_;
    States winning_;
    States stuck_;
};

/// Proves the plays from the graph's current start.
Proof provedFromStart(Proof proof, bool isOtherStart, const ProofBudget& budget, const Progress& progress) {
    const RegionGraph& graph = *proof.graph;
    proof.isNodeReached = reachedWithEndlessItems(graph, {graph.start()});
    try {
        Prover(proof, budget, progress).run();
    } catch (const OverBudget&) {
        proof.isComplete = false;
    }
    if (!proof.isComplete && !proof.hasSoftLock) {
        proof.softLock = playIntoTrap(graph, progress);
        proof.hasSoftLock = proof.softLock.has_value();
        proof.softLockBlocker = proof.hasSoftLock ? std::optional(Blocker{}) : std::nullopt;
    }
    for (std::optional<Play>* play : {&proof.solution, &proof.softLock}) {
        if (*play && isOtherStart) {
            (*play)->start = graph.startCell();
        }
    }
    return proof;
}

/// Where the game can be won from some start, a start from which it cannot is a soft lock before the first
/// step.
void markStuckAtStart(Proof& proof, Cell start) {
    const RegionGraph& graph = *proof.graph;
    std::vector<NodeIndex> goals;
    for (NodeIndex node = 0; node < graph.count(); ++node) {
        if (graph.isGoal(node)) {
            goals.push_back(node);
        }
    }
    proof.hasSoftLock = true;
    proof.softLock = Play{.steps = {}, .start = start};
    proof.softLockBlocker = blockerBefore(goals, blockingBarriers(graph, proof.isNodeReached));
    proof.isNodeReachedWhenStuck = proof.isNodeReached;
}

/// The proof of a map from the proofs of its starts. Each play comes from the first start that has one.
Proof merged(std::span<Proof> proofs, std::span<const NodeIndex> starts) {
    const RegionGraph& graph = *proofs.front().graph;
    Proof all{proofs.front().graph, true, std::vector<bool>(graph.count()), {}, proofs.front().hasGoal};
    all.canBeFinished = std::ranges::any_of(proofs, &Proof::canBeFinished);
    for (std::size_t nth = 0; nth < proofs.size(); ++nth) {
        Proof& proof = proofs[nth];
        if (all.canBeFinished && !proof.canBeFinished && proof.isFinishingSettled()) {
            markStuckAtStart(proof, *std::ranges::find(graph.startCells(), starts[nth],
                                                       [&](Cell cell) { return graph.standingOn(cell); }));
        }
        all.isComplete = all.isComplete && proof.isComplete;
        for (NodeIndex node = 0; node < graph.count(); ++node) {
            all.isNodeReached[node] = all.isNodeReached[node] || proof.isNodeReached[node];
        }
        if (!all.solution) {
            all.solution = std::move(proof.solution);
        }
        all.hasSoftLock = all.hasSoftLock || proof.hasSoftLock;
        if (!all.softLock) {
            all.softLock = std::move(proof.softLock);
            all.softLockBlocker = proof.softLockBlocker;
            all.isNodeReachedWhenStuck = std::move(proof.isNodeReachedWhenStuck);
        }
    }
    return all;
}

} // namespace

bool Proof::reaches(Cell cell) const {
    return graph->terrain()[cell] == Tile::Open &&
           (isNodeReached[graph->standingOn(cell)] || isNodeReached[graph->steppingOn(cell)]);
}

bool Proof::isFinishingSettled() const {
    for (NodeIndex node = 0; node < graph->count(); ++node) {
        if (isNodeReached[node] && graph->isGoal(node)) {
            return canBeFinished;
        }
    }
    return true;
}

bool needsProof(const Map& map) {
    return affectsPlay(map.entities) || (map.profile.player == Player::Walker &&
                                         (map.entities.contains(startId(1)) || map.terrain.hasUnevenSteps()));
}

Proof prove(const Map& map, Cell start, const ProofBudget& budget, const Progress& progress) {
    // Tanks begin together, and only the first of their starts is a way to begin.
    Entities withOneStart;
    if (map.profile.player != Player::Walker) {
        withOneStart.insert(named(map.entities).begin(), named(map.entities).end());
    }
    const auto graph = std::make_shared<RegionGraph>(
        map.terrain, map.profile.player == Player::Walker ? map.entities : withOneStart, start,
        map.settings.saveAndQuit);
    const auto hasAny = [&](const auto& isOfType) {
        return std::ranges::any_of(map.entities,
                                   [&](const auto& entry) { return isOfType(entry.second.type); });
    };
    Proof proof{graph};
    proof.hasGoal = hasAny([](EntityType type) { return type == EntityType::Goal; });
    std::vector<NodeIndex> startNodes;
    std::vector<Proof> proofs;
    const bool isDecidedByGraph = !proof.hasGoal && !hasAny(isBarrier);
    for (const Cell cell : graph->startCells()) {
        if (std::ranges::count(startNodes, graph->standingOn(cell)) > 0) {
            continue;
        }
        startNodes.push_back(graph->standingOn(cell));
        if (!isDecidedByGraph) {
            graph->setStart(cell);
            proofs.push_back(provedFromStart(proof, cell != start, budget, progress));
        }
    }
    graph->setStart(start);
    if (isDecidedByGraph) {
        proof.isNodeReached = reachedWithEndlessItems(*graph, startNodes);
    } else {
        proof = merged(proofs, startNodes);
    }
    listUnreachable(proof);
    return proof;
}

} // namespace mapkiln
