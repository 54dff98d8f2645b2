#pragma once

#include "bake/proof/proof.h"

namespace mapkiln {

/// An item or a flag that must be held, or that must not be.
struct Need {
    NameIndex name = 0;
    /// If not 0, the need is to hold fewer than this many.
    int fewerThan = 0;

    auto operator<=>(const Need&) const = default;
};

/// How many of each name the locks and gates along one way ask for, or those that guard every item or switch
/// of a name that the way asks for. A way may need a flag on at one gate, and off at another.
using Requirement = std::map<Need, int>;

/// The ways to a node of which none asks for all that another does, the least demanding first.
struct Alternatives {
    static constexpr std::size_t kMaxKept = 3;

    std::vector<Requirement> ways;
    bool hasMore = false;

    bool operator==(const Alternatives&) const = default;
    bool operator<(const Alternatives& other) const {
        return ways == other.ways ? !hasMore && other.hasMore : ways < other.ways;
    }
};

/// For each node. One that no play reaches has no ways.
std::vector<Alternatives> requirementsOf(const Proof& proof);

/// "2 × key and raft, or red on"; or "nothing".
std::string toString(const Alternatives& alternatives, const DungeonRules& rules);

} // namespace mapkiln
