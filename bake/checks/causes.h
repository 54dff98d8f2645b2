#pragma once

#include "bake/checks/finding.h"
#include "bake/checks/reach.h"

namespace mapkiln {

/// Findings that one fault gives rise to, such as the island, pocket and cut-off nest of a sealed room.
struct Cause {
    /// Names the fault, where none of the findings does.
    std::optional<Finding> summary;
    /// Indices into the list of findings, in order. Never empty.
    std::vector<std::size_t> members;

    /// The summary, or else the first member, which is the most severe.
    const Finding& headline(std::span<const Finding> findings) const {
        return summary ? *summary : findings[members.front()];
    }
    /// The members that are listed under the headline.
    std::span<const std::size_t> folded() const { return std::span(members).subspan(summary ? 0 : 1); }
};

/// Puts each finding in one cause, keeping their order. `findings` may be any of the map's own.
std::vector<Cause> causesOf(std::span<const Finding> findings, const Map& map, const Reach& reach);

} // namespace mapkiln
