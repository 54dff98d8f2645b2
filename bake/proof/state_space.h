#pragma once

#include "bake/proof/inventory_flags.h"

namespace mapkiln {

/// A set of states of play: for each node, the inventories with which the player is in it.
using States = std::vector<Bdd>;

/// Symbolic reachability over a region graph. It handles all the orders in which a player might do the same
/// things at once. Its player takes every eager item, and can finish exactly when one who took the same steps
/// and left them can. Any member may throw `OverBudget`.
class StateSpace {
public:
    StateSpace(const RegionGraph& graph, std::int64_t budget, const Progress& progress);

    const RegionGraph& graph() const { return graph_; }
    const InventoryFlags& flags() const { return flags_; }
    const Flags& eagerItemsAt(NodeIndex node) const { return eager_[node]; }
    BddStore& store() { return store_; }
    const BddStore& store() const { return store_; }

    Flags flagsAtStart() const;
    /// The set with this one member.
    Bdd only(const Flags& flags);

    /// Every state that some play from this one comes to.
    States reachableFrom(NodeIndex node, const Flags& flags);
    States reachableFrom(States states);
    /// The states of `within` from which some play reaches one of `targets` without leaving `within`.
    States leadingTo(States targets, const States& within);

private:
    Bdd holding(const InventoryFlags::Stock& stock);
    Bdd mayEnter(NodeIndex node);
    Bdd afterEntering(NodeIndex node, Bdd inventories);
    Bdd beforeEntering(NodeIndex node, Bdd inventories);
    template <typename Spread>
    void iterate(const States& states, Spread spread);

    const RegionGraph& graph_;
    InventoryFlags flags_;
    BddStore store_;
    std::vector<Flags> eager_;
    /// For each node, what entering it sets.
    std::vector<std::vector<FlagIndex>> setOnEntry_;
    std::vector<NodeIndex> order_;
    std::vector<int> placeInOrder_;
    /// For each item's name, the inventories that hold one.
    std::vector<Bdd> holding_;
};

} // namespace mapkiln
