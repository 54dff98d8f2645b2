#include "bake/proof/state_space.h"

#include "bake/proof/eager_items.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

StateSpace::StateSpace(const RegionGraph& graph, std::int64_t budget, const Progress& progress)
    : graph_(graph), bits_(graph), store_(budget, progress), eager_(eagerItemsOf(graph, bits_)),
      setOnEntry_(graph.count()), order_(graph.depthFirstOrder()), tour_(graph),
      meeting_(graph.rules().count()) {
    for (const NodeIndex node : order_) {
        const Bits set = bits_.entryOf(node).takes | eager_[node];
        for (BitIndex bit = 0; set.any() && bit < bits_.count(); ++bit) {
            if (set[bit]) {
                setOnEntry_[node].push_back(bit);
            }
        }
        if (const std::optional<BitIndex> opens = bits_.entryOf(node).opens) {
            setOnEntry_[node].push_back(*opens);
        }
    }
    for (NameIndex item = 0; item < std::ssize(graph.rules().names()); ++item) {
        holding_.push_back(holding(bits_.stockOf(item), 1));
    }
}

/// Builds the diagram from the last bit up, with one node for each balance of the bits before it.
Bdd StateSpace::holding(const StateBits::Stock& stock, int atLeast) {
    const auto losses = static_cast<int>(stock.losses.count());
    // Indexed by the balance plus `losses`.
    std::vector<Bdd> byBalance(losses + stock.gains.count() + 1, Bdd::All);
    std::fill_n(byBalance.begin(), std::min<std::size_t>(losses + atLeast, byBalance.size()), Bdd::None);
    for (BitIndex bit = bits_.count() - 1; bit >= 0; --bit) {
        if (stock.gains[bit] || stock.losses[bit]) {
            const std::vector<Bdd> later = byBalance;
            const int last = static_cast<int>(later.size()) - 1;
            for (int index = 0; index <= last; ++index) {
                const int changed = std::clamp(index + (stock.gains[bit] ? 1 : -1), 0, last);
                byBalance[index] = store_.branch(bit, later[index], later[changed]);
            }
        }
    }
    return byBalance[losses];
}

Bits StateSpace::bitsAtStart() const {
    return bits_.entryOf(graph_.start()).takes;
}

/// A test only jumps forward, so the diagram is built from the last test up.
Bdd StateSpace::meeting(EntityIndex gate) {
    const std::span<const ConditionTest> tests = graph_.rules().conditionOf(gate);
    std::vector<Bdd> fromTest(tests.size());
    const auto from = [&](int next) {
        return next >= 0 ? fromTest[next] : next == ConditionTest::kHolds ? Bdd::All : Bdd::None;
    };
    for (std::size_t index = tests.size(); index-- > 0;) {
        const ConditionTest& test = tests[index];
        const Bdd passes = holding(bits_.stockOf(test.name), test.atLeast);
        const Bdd afterPassing = store_.both(from(test.ifPassed), passes);
        fromTest[index] = store_.either(afterPassing, store_.without(from(test.ifFailed), passes));
    }
    return fromTest.front();
}

Bdd StateSpace::passing(std::optional<EntityIndex> gate, Bdd inventories) {
    if (gate && !meeting_[*gate]) {
        meeting_[*gate] = meeting(*gate);
    }
    return gate ? store_.both(inventories, *meeting_[*gate]) : inventories;
}

Bdd StateSpace::afterPressing(const std::optional<StateBits::Press>& press, Bdd inventories) {
    return !press ? inventories
           : press->action == SwitchAction::Toggle
               ? store_.inverting(inventories, press->bit)
               : store_.afterSetting(inventories, press->bit, press->action == SwitchAction::Set);
}

Bdd StateSpace::beforePressing(const std::optional<StateBits::Press>& press, Bdd inventories) {
    return !press ? inventories
           : press->action == SwitchAction::Toggle
               ? store_.inverting(inventories, press->bit)
               : store_.beforeSetting(inventories, press->bit, press->action == SwitchAction::Set);
}

Bdd StateSpace::only(const Bits& bits) {
    Bdd set = Bdd::All;
    for (BitIndex bit = bits_.count() - 1; bit >= 0; --bit) {
        set = bits[bit] ? store_.branch(bit, Bdd::None, set) : store_.branch(bit, set, Bdd::None);
    }
    return set;
}

Bdd StateSpace::mayEnter(NodeIndex node) {
    const StateBits::Entry& entry = bits_.entryOf(node);
    if (!entry.needs) {
        return Bdd::All;
    }
    return store_.either(holding_[*entry.needs], entry.opens ? store_.with(*entry.opens) : Bdd::None);
}

Bdd StateSpace::afterEntering(NodeIndex node, Bdd inventories) {
    inventories = store_.both(inventories, mayEnter(node));
    for (const BitIndex bit : setOnEntry_[node]) {
        inventories = store_.afterSetting(inventories, bit);
    }
    return inventories;
}

Bdd StateSpace::beforeEntering(NodeIndex node, Bdd inventories) {
    for (const BitIndex bit : setOnEntry_[node]) {
        inventories = store_.beforeSetting(inventories, bit);
    }
    return store_.both(inventories, mayEnter(node));
}

/// A worklist iteration to the least fixed point, with chaining: a node takes in what its neighbours have
/// gained when the tour comes to the node. Each branch of the world thus works on all that the others have
/// done so far. The set stays close to a product of the branches' own sets, which keeps the diagrams small.
template <typename Carry>
void StateSpace::iterate(States& states, TourWorklist::Direction direction, Carry carry) {
    TourWorklist waiting(tour_, direction);
    std::vector<std::vector<NodeIndex>> changedNeighbours(graph_.count());
    const auto tellNeighbours = [&](NodeIndex changed) {
        const bool isForward = direction == TourWorklist::Direction::Forward;
        for (const NodeIndex neighbour : isForward ? graph_[changed].next : graph_[changed].previous) {
            if (std::vector<NodeIndex>& list = changedNeighbours[neighbour];
                list.empty() || list.back() != changed) {
                list.push_back(changed);
                waiting.add(neighbour);
            }
        }
    };
    for (const NodeIndex node : order_) {
        if (states[node] != Bdd::None) {
            tellNeighbours(node);
        }
    }
    while (const std::optional<NodeIndex> node = waiting.next()) {
        store_.charge();
        const Bdd before = states[*node];
        for (const NodeIndex neighbour : changedNeighbours[*node]) {
            states[*node] = store_.either(states[*node], carry(neighbour, *node));
        }
        changedNeighbours[*node].clear();
        if (states[*node] != before) {
            tellNeighbours(*node);
        }
    }
}

void StateSpace::walkForward(States& states) {
    iterate(states, TourWorklist::Direction::Forward, [&](NodeIndex from, NodeIndex to) {
        const auto [gate, press] = bits_.thresholdOf(from, to);
        return afterPressing(press, afterEntering(to, passing(gate, states[from])));
    });
}

void StateSpace::walkBackward(States& states, const States& within) {
    iterate(states, TourWorklist::Direction::Backward, [&](NodeIndex to, NodeIndex from) {
        const auto [gate, press] = bits_.thresholdOf(from, to);
        return store_.both(passing(gate, beforePressing(press, beforeEntering(to, states[to]))),
                           within[from]);
    });
}

bool StateSpace::mayQuitAt(NodeIndex node, Returns returns) const {
    return returns != Returns::None && graph_.rules().maySaveAndQuit() && !graph_.isGoal(node) &&
           !graph_[node].setsOffWarp;
}

/// The inventories with which a player in one of the states can be back at the start.
Bdd StateSpace::returningFrom(const States& states, Returns returns) {
    Bdd quitting = Bdd::None;
    Bdd leaving = Bdd::None;
    for (const NodeIndex node : order_) {
        if (mayQuitAt(node, returns)) {
            quitting = store_.either(quitting, states[node]);
        } else if (returns == Returns::All && graph_.isWayOut(node)) {
            leaving = store_.either(leaving, states[node]);
        }
    }
    for (BitIndex bit = 0; bit < bits_.count(); ++bit) {
        quitting = bits_.resetByQuitting()[bit] ? store_.afterSetting(quitting, bit, false) : quitting;
    }
    return store_.either(quitting, leaving);
}

/// Adds the states of `within` from which a player comes back in at one of the start's targets.
void StateSpace::addReturning(States& targets, const States& within, Returns returns) {
    const Bdd atStart = targets[graph_.start()];
    Bdd beforeQuitting = atStart;
    for (BitIndex bit = 0; returns != Returns::None && bit < bits_.count(); ++bit) {
        beforeQuitting =
            bits_.resetByQuitting()[bit] ? store_.beforeSetting(beforeQuitting, bit, false) : beforeQuitting;
    }
    for (const NodeIndex node : order_) {
        if (const bool quits = mayQuitAt(node, returns);
            quits || (returns == Returns::All && graph_.isWayOut(node))) {
            targets[node] =
                store_.either(targets[node], store_.both(within[node], quits ? beforeQuitting : atStart));
        }
    }
}

States StateSpace::reachableFrom(NodeIndex node, const Bits& bits, Returns returns) {
    States states(graph_.count(), Bdd::None);
    states[node] = only(bits | eager_[node]);
    walkForward(states);
    return reachableFrom(std::move(states), returns);
}

States StateSpace::reachableFrom(States states, Returns returns) {
    for (Bdd& atStart = states[graph_.start()];; walkForward(states)) {
        const Bdd grown = store_.either(atStart, returningFrom(states, returns));
        if (std::exchange(atStart, grown) == grown) {
            return states;
        }
    }
}

States StateSpace::leadingTo(States targets, const States& within, Returns returns) {
    for (States walked; walked != targets;) {
        walkBackward(targets, within);
        walked = targets;
        addReturning(targets, within, returns);
    }
    return targets;
}

} // namespace mapkiln
