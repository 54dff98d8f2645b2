#include "bake/proof/state_space.h"

#include "bake/proof/eager_items.h"

#include <algorithm>
#include <set>
#include <utility>

namespace mapkiln {

StateSpace::StateSpace(const RegionGraph& graph, std::int64_t budget, const Progress& progress)
    : graph_(graph), bits_(graph), store_(budget, progress), eager_(eagerItemsOf(graph, bits_)),
      setOnEntry_(graph.count()), order_(graph.depthFirstOrder()), placeInOrder_(graph.count()),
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
    for (int place = 0; place < std::ssize(order_); ++place) {
        placeInOrder_[order_[place]] = place;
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

/// A worklist iteration to the least fixed point. It always takes the node that is last in depth-first order,
/// so one branch of the world is exhausted before its gains are passed on, which keeps the diagrams small.
template <typename Spread>
void StateSpace::iterate(const States& states, Spread spread) {
    std::set<int, std::greater<>> waiting;
    const auto revisit = [&](NodeIndex node) { waiting.insert(placeInOrder_[node]); };
    for (const NodeIndex node : order_) {
        if (states[node] != Bdd::None) {
            revisit(node);
        }
    }
    while (!waiting.empty()) {
        store_.charge();
        spread(order_[waiting.extract(waiting.begin()).value()], revisit);
    }
}

void StateSpace::walkForward(States& states) {
    iterate(states, [&](NodeIndex from, const auto& revisit) {
        for (const NodeIndex to : graph_[from].next) {
            const auto [gate, press] = bits_.thresholdOf(from, to);
            const Bdd arriving = afterPressing(press, afterEntering(to, passing(gate, states[from])));
            const Bdd grown = store_.either(states[to], arriving);
            if (std::exchange(states[to], grown) != grown) {
                revisit(to);
            }
        }
    });
}

void StateSpace::walkBackward(States& states, const States& within) {
    iterate(states, [&](NodeIndex to, const auto& revisit) {
        const Bdd before = beforeEntering(to, states[to]);
        for (const NodeIndex from : graph_[to].previous) {
            if (within[from] == Bdd::None) {
                continue;
            }
            const auto [gate, press] = bits_.thresholdOf(from, to);
            const Bdd leaving = store_.both(passing(gate, beforePressing(press, before)), within[from]);
            const Bdd grown = store_.either(states[from], leaving);
            if (std::exchange(states[from], grown) != grown) {
                revisit(from);
            }
        }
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
