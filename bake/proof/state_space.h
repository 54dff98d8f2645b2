#pragma once

#include "bake/proof/state_bits.h"
#include "bake/proof/tour.h"

namespace mapkiln {

/// A set of states of play: for each node, the inventories with which the player is in it.
using States = std::vector<Bdd>;

/// The ways of coming back in at the start that a search follows.
enum class Returns : std::uint8_t {
    None,
    /// Saving and quitting, where the map allows it.
    Quitting,
    /// Quitting, and leaving by a way out.
    All,
};

/// Symbolic reachability over a region graph. It handles all the orders in which a player might do the same
/// things at once. Its player takes every eager item, and can finish exactly when one who took the same steps
/// and left them can. Any member may throw `OverBudget`.
class StateSpace {
public:
    StateSpace(const RegionGraph& graph, std::int64_t budget, const Progress& progress);

    const RegionGraph& graph() const { return graph_; }
    const StateBits& bits() const { return bits_; }
    const Bits& eagerItemsAt(NodeIndex node) const { return eager_[node]; }
    BddStore& store() { return store_; }
    const BddStore& store() const { return store_; }

    Bits bitsAtStart() const;
    /// The set with this one member.
    Bdd only(const Bits& bits);

    /// Every state that some play from this one comes to.
    States reachableFrom(NodeIndex node, const Bits& bits, Returns returns = Returns::None);
    /// `states` must already hold all that a walk from them comes to.
    States reachableFrom(States states, Returns returns);
    /// The states of `within` from which some play reaches one of `targets` without leaving `within`.
    States leadingTo(States targets, const States& within, Returns returns = Returns::None);

private:
    Bdd holding(const StateBits::Stock& stock, int atLeast);
    Bdd meeting(EntityIndex gate);
    Bdd afterPressing(const std::optional<StateBits::Press>& press, Bdd inventories);
    Bdd beforePressing(const std::optional<StateBits::Press>& press, Bdd inventories);
    Bdd passing(std::optional<EntityIndex> gate, Bdd inventories);
    bool mayQuitAt(NodeIndex node, Returns returns) const;
    Bdd returningFrom(const States& states, Returns returns);
    void addReturning(States& targets, const States& within, Returns returns);
    void walkForward(States& states);
    void walkBackward(States& states, const States& within);
    Bdd mayEnter(NodeIndex node);
    Bdd afterEntering(NodeIndex node, Bdd inventories);
    Bdd beforeEntering(NodeIndex node, Bdd inventories);
    template <typename Carry>
    void iterate(States& states, TourWorklist::Direction direction, Carry carry);

    const RegionGraph& graph_;
    StateBits bits_;
    BddStore store_;
    std::vector<Bits> eager_;
    /// For each node, what entering it sets.
    std::vector<std::vector<BitIndex>> setOnEntry_;
    std::vector<NodeIndex> order_;
    Tour tour_;
    /// For each item's name, the inventories that hold one.
    std::vector<Bdd> holding_;
    /// For each gate that has been met, the inventories that it lets in.
    std::vector<std::optional<Bdd>> meeting_;
};

} // namespace mapkiln
