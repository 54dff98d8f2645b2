#pragma once

#include "bake/base/progress.h"

#include <bitset>
#include <cstdint>
#include <vector>

namespace mapkiln {

inline constexpr int kMaxBits = 256;

/// A Boolean variable. Lower numbers are tested first.
using BitIndex = int;
using Bits = std::bitset<kMaxBits>;

/// A set of `Bits`. Two from one store are equal exactly when they hold the same members.
enum class Bdd : std::uint32_t { None, All };

/// Thrown when a search has used up its budget.
class OverBudget : public std::exception {
public:
    const char* what() const noexcept override { return "over budget"; }
};

/// Reduced ordered binary decision diagrams (Bryant, 1986). Bits that do not interact add to a diagram's
/// size, where they would multiply the length of a list. Nodes are never freed.
class BddStore {
public:
    /// After `budget` operations, each throws `OverBudget`. An operation makes at most one node.
    BddStore(std::int64_t budget, Progress progress);

    void renewBudget(std::int64_t operations) { budget_ = used_ + operations; }
    /// Counts one operation.
    void charge();
    std::int64_t used() const { return used_; }

    /// The members of `whenClear` without the bit, and of `whenSet` with it. Both must test only later
    /// bits.
    Bdd branch(BitIndex bit, Bdd whenClear, Bdd whenSet);
    Bdd with(BitIndex bit, bool value = true) {
        return value ? branch(bit, Bdd::None, Bdd::All) : branch(bit, Bdd::All, Bdd::None);
    }

    Bdd both(Bdd a, Bdd b) { return apply(Operation::And, a, b); }
    Bdd either(Bdd a, Bdd b) { return apply(Operation::Or, a, b); }
    Bdd without(Bdd a, Bdd b) { return apply(Operation::Minus, a, b); }
    /// What the members become when the bit is given the value.
    Bdd afterSetting(Bdd set, BitIndex bit, bool value = true) {
        return apply(Operation::Image, set, with(bit, value));
    }
    /// Whatever becomes a member when the bit is given the value.
    Bdd beforeSetting(Bdd set, BitIndex bit, bool value = true) {
        return apply(Operation::Preimage, set, with(bit, value));
    }
    /// The members with the bit inverted.
    Bdd inverting(Bdd set, BitIndex bit) { return apply(Operation::Invert, set, with(bit)); }

    bool contains(Bdd set, const Bits& bits) const;
    /// A member with the fewest bits set. The set must not be empty.
    Bits smallestMember(Bdd set) const;

private:
    /// From `Image` on, the second operand is a single bit with a value.
    enum class Operation : std::uint32_t { Unused, And, Or, Minus, Image, Preimage, Invert };

    struct Node {
        BitIndex bit = kMaxBits;
        Bdd whenClear = Bdd::None;
        Bdd whenSet = Bdd::None;

        bool operator==(const Node&) const = default;
    };

    struct Remembered {
        Operation operation = Operation::Unused;
        Bdd a = Bdd::None;
        Bdd b = Bdd::None;
        Bdd result = Bdd::None;
    };

    const Node& nodeOf(Bdd set) const { return nodes_[static_cast<std::size_t>(set)]; }
    Bdd& slotOf(const Node& node);
    void grow();
    Bdd apply(Operation operation, Bdd a, Bdd b);
    Bdd compute(Operation operation, Bdd a, Bdd b);

    std::vector<Node> nodes_;
    /// A hash table of the nodes, with linear probing. `Bdd::None` marks a free slot.
    std::vector<Bdd> unique_;
    /// A direct-mapped cache of results.
    std::vector<Remembered> cache_;
    std::int64_t used_ = 0;
    std::int64_t budget_;
    Progress progress_;
};

} // namespace mapkiln
