#include "bake/proof/state_space.h"

#include "bake/proof/eager_items.h"

#include <algorithm>
#include <set>
#include <utility>

namespace mapkiln {

StateSpace::StateSpace(const RegionGraph& graph, std::int64_t budget, const Progress& progress)
    : graph_(graph), flags_(graph), store_(budget, progress), eager_(eagerItemsOf(graph, flags_)),
      setOnEntry_(graph.count()), order_(graph.depthFirstOrder()), placeInOrder_(graph.count()) {
    for (const NodeIndex node : order_) {
        const Flags set = flags_.entryOf(node).takes | eager_[node];
        for (FlagIndex flag = 0; set.any() && flag < flags_.count(); ++flag) {
            if (set[flag]) {
                setOnEntry_[node].push_back(flag);
            }
        }
        if (const std::optional<FlagIndex> opens = flags_.entryOf(node).opens) {
            setOnEntry_[node].push_back(*opens);
        }
    }
    for (int place = 0; place < std::ssize(order_); ++place) {
        placeInOrder_[order_[place]] = place;
    }
    for (ItemIndex item = 0; item < std::ssize(graph.rules().itemNames()); ++item) {
        holding_.push_back(holding(flags_.stockOf(item)));
    }
}

/// Builds the diagram from the last flag up, with one node for each balance of the flags before it.
Bdd StateSpace::holding(const InventoryFlags::Stock& stock) {
    const auto losses = static_cast<int>(stock.losses.count());
    // Indexed by the balance plus `losses`.
    std::vector<Bdd> byBalance(losses + stock.gains.count() + 1, Bdd::All);
    std::fill_n(byBalance.begin(), losses + 1, Bdd::None);
    for (FlagIndex flag = flags_.count() - 1; flag >= 0; --flag) {
        if (stock.gains[flag] || stock.losses[flag]) {
            const std::vector<Bdd> later = byBalance;
            const int last = static_cast<int>(later.size()) - 1;
            for (int index = 0; index <= last; ++index) {
                const int changed = std::clamp(index + (stock.gains[flag] ? 1 : -1), 0, last);
                byBalance[index] = store_.branch(flag, later[index], later[changed]);
            }
        }
    }
    return byBalance[losses];
}

Flags StateSpace::flagsAtStart() const {
    Flags flags;
    flags_.enter(graph_.start(), flags);
    return flags;
}

Bdd StateSpace::only(const Flags& flags) {
    Bdd set = Bdd::All;
    for (FlagIndex flag = flags_.count() - 1; flag >= 0; --flag) {
        set = flags[flag] ? store_.branch(flag, Bdd::None, set) : store_.branch(flag, set, Bdd::None);
    }
    return set;
}

Bdd StateSpace::mayEnter(NodeIndex node) {
    const InventoryFlags::Entry& entry = flags_.entryOf(node);
    if (!entry.needs) {
        return Bdd::All;
    }
    return store_.either(holding_[*entry.needs], entry.opens ? store_.with(*entry.opens) : Bdd::None);
}

Bdd StateSpace::afterEntering(NodeIndex node, Bdd inventories) {
    inventories = store_.both(inventories, mayEnter(node));
    for (const FlagIndex flag : setOnEntry_[node]) {
        inventories = store_.afterSetting(inventories, flag);
    }
    return inventories;
}

Bdd StateSpace::beforeEntering(NodeIndex node, Bdd inventories) {
    for (const FlagIndex flag : setOnEntry_[node]) {
        inventories = store_.beforeSetting(inventories, flag);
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

States StateSpace::reachableFrom(NodeIndex node, const Flags& flags) {
    States states(graph_.count(), Bdd::None);
    states[node] = only(flags | eager_[node]);
    return reachableFrom(std::move(states));
}

States StateSpace::reachableFrom(States states) {
    iterate(states, [&](NodeIndex from, const auto& revisit) {
        for (const NodeIndex to : graph_[from].next) {
            const Bdd grown = store_.either(states[to], afterEntering(to, states[from]));
            if (std::exchange(states[to], grown) != grown) {
                revisit(to);
            }
        }
    });
    return states;
}

States StateSpace::leadingTo(States targets, const States& within) {
    States& states = targets;
    iterate(states, [&](NodeIndex to, const auto& revisit) {
        const Bdd before = beforeEntering(to, states[to]);
        for (const NodeIndex from : graph_[to].previous) {
            const Bdd grown = store_.either(states[from], store_.both(before, within[from]));
            if (std::exchange(states[from], grown) != grown) {
                revisit(from);
            }
        }
    });
    return targets;
}

} // namespace mapkiln
