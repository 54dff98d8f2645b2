#pragma once

#include "bake/proof/bdd.h"
#include "bake/proof/region_graph.h"

namespace mapkiln {

/// Encodes all that can matter about a player's past as flags, which are only ever set.
///
/// - An item that no lock needs has no flag.
/// - Items of a name that no lock spends share one flag, and their locks have none.
/// - Otherwise each item has a flag for being taken, and each lock one for being opened.
///
/// Flags are numbered in depth-first order, so that those of one part of the world are together.
class InventoryFlags {
public:
    /// What entering a node needs and does.
    struct Entry {
        /// The lock's item.
        std::optional<ItemIndex> needs;
        /// The lock's flag, if it has one.
        std::optional<FlagIndex> opens;
        Flags takes;

        bool setsFlags() const { return opens || takes.any(); }
    };

    /// An item of this name is held if more flags are set in `gains` than in `losses`.
    struct Stock {
        Flags gains;
        Flags losses;
    };

    /// Throws `OverBudget` if it would take more than `kMaxFlags`.
    explicit InventoryFlags(const RegionGraph& graph);

    int count() const { return count_; }
    const Entry& entryOf(NodeIndex node) const { return entries_[node]; }
    const Stock& stockOf(ItemIndex item) const { return stocks_[item]; }
    /// The flags of the items that are never spent.
    const Flags& kept() const { return kept_; }

    /// Updates the flags, or returns false if the node's lock keeps the player out.
    bool enter(NodeIndex node, Flags& flags) const;

private:
    int count_ = 0;
    std::vector<Entry> entries_;
    std::vector<Stock> stocks_;
    Flags kept_;
};

} // namespace mapkiln
