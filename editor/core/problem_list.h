#pragma once

#include "bake/checks/causes.h"
#include "editor/core/document.h"

namespace mapkiln {

/// The findings as the editor shows them: grouped by cause, and pointing at what is to blame.
struct ProblemList {
    std::vector<Finding> findings;
    std::vector<Cause> causes;
    /// The `edge-cap` finding, if it marks what the last edits added.
    std::optional<Finding> newOpenings = {};
    /// In a world of sealed rooms, the screens that are yet to be joined to start 0. They are work to do and
    /// not mistakes, so the first cause stands for them all, and marks nothing.
    std::vector<Screen> unjoined = {};

    /// `others` come first. If edits took the map over the edge-point cap, that finding marks what they
    /// added.
    static ProblemList of(const Document& document, std::span<const Finding> others);

    /// The findings whose message, code or severity has every word of the text, in any case.
    ProblemList matching(std::string_view words) const;

    /// What to mark on the map, the most severe first. A summary stands in for all its findings.
    std::vector<const Finding*> marked() const;
};

} // namespace mapkiln
