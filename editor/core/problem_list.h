#pragma once

#include "bake/checks/causes.h"
#include "editor/core/document.h"

namespace mapkiln {

/// The findings as the editor shows them: grouped by cause, and pointing at what is to blame.
struct ProblemList {
    std::vector<Finding> findings;
    std::vector<Cause> causes;

    /// `others` come first. If edits took the map over the edge-point cap, that finding marks what they
    /// added.
    static ProblemList of(const Document& document, std::span<const Finding> others);

    /// What to mark on the map, the most severe first. A summary stands in for all its findings.
    std::vector<const Finding*> marked() const;
};

} // namespace mapkiln
