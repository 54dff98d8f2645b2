#pragma once

#include "bake/proof/bdd.h"
#include "bake/proof/region_graph.h"

namespace mapkiln {

/// Encodes all that can matter about a player's past as bits.
///
/// - An item or a flag that no lock or gate asks about has no bit.
/// - A flag has one bit, which is the only kind that is ever cleared.
/// - Items of a name that is never spent or counted share one bit, and their locks have none.
/// - Otherwise each item has a bit for being taken, and each lock of a spent name has one for being opened.
///
/// Bits are numbered in depth-first order, so that those of one part of the world are together.
class StateBits {
public:
    /// What entering a node needs and does, from wherever the player comes.
    struct Entry {
        /// The lock's item.
        std::optional<NameIndex> needs;
        /// The lock's bit, if it has one.
        std::optional<BitIndex> opens;
        Bits takes;
        /// Whether the node has no gate, and changes nothing that a gate tests except by spending.
        bool isPlain = true;

        bool setsBits() const { return opens || takes.any(); }
    };

    struct Press {
        BitIndex bit;
        SwitchAction action;
    };

    /// What else an edge needs and does, which depends on the node that it comes from.
    struct Threshold {
        std::optional<EntityIndex> gate;
        std::optional<Press> press;

        bool isEmpty() const { return !gate && !press; }
    };

    /// The number held of a name is the number of bits set in `gains`, less those in `losses`.
    struct Stock {
        Bits gains;
        Bits losses;

        int countIn(const Bits& bits) const {
            return static_cast<int>((bits & gains).count()) - static_cast<int>((bits & losses).count());
        }
    };

    /// Throws `OverBudget` if it would take more than `kMaxBits`.
    explicit StateBits(const RegionGraph& graph);

    int count() const { return count_; }
    const Entry& entryOf(NodeIndex node) const { return entries_[node]; }
    Threshold thresholdOf(NodeIndex from, NodeIndex to) const;
    const Stock& stockOf(NameIndex name) const { return stocks_[name]; }
    /// The bits of the items that are never spent.
    const Bits& kept() const { return kept_; }
    const Bits& flags() const { return flags_; }
    const Bits& resetByQuitting() const { return resetByQuitting_; }

    /// Updates the bits, or returns false if a lock or a gate keeps the player out.
    bool follow(Cell from, const Move& move, Bits& bits) const;

private:
    /// How the locks and gates that can be reached ask about a name.
    struct Use {
        bool isNeeded = false;
        bool isSpent = false;
        bool isTested = false;
        bool isCounted = false;
    };

    void noteUses(EntityIndex barrier);
    void fillEntry(NodeIndex node);
    BitIndex bitOf(EntityIndex entity);
    bool cross(NodeIndex from, NodeIndex to, Bits& bits) const;

    const RegionGraph& graph_;
    const DungeonRules& rules_;
    int count_ = 0;
    std::vector<Entry> entries_;
    std::vector<Stock> stocks_;
    std::vector<Use> uses_;
    std::vector<std::optional<BitIndex>> bitOfEntity_;
    std::vector<std::optional<BitIndex>> bitOfName_;
    Bits kept_;
    Bits flags_;
    Bits resetByQuitting_;
};

} // namespace mapkiln
