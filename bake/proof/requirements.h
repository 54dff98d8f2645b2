#pragma once

#include "bake/proof/proof.h"

namespace mapkiln {

/// How many of each item the locks along one way ask for, or those that guard every item of a name it asks
/// for.
using Requirement = std::map<ItemIndex, int>;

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

/// "2 × key and raft, or boots"; or "nothing".
std::string toString(const Alternatives& alternatives, const DungeonRules& rules);

} // namespace mapkiln
