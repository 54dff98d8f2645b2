#pragma once

#include "bake/edits/fixes/fix.h"

namespace mapkiln {

/// What mending a whole map came to.
struct FixAllResult {
    struct Step {
        Finding finding;
        PlannedFix planned;
    };

    std::vector<Step> steps;
    /// The steps as one, less any cell that later steps made needless.
    Patch patch;
    /// The findings to be fixed that no fix could be rid of.
    std::vector<Finding> left;
};

/// How to choose among the remedies for one finding.
enum class FixGoal { FewestCells, FewestFindings };

/// Applies the best remedy again and again, until no error is left or, if codes are given, no finding
/// with one of them. Accepted warnings are left alone, and no warning is traded for an error.
FixAllResult fixAll(const Baker& baked, std::span<const std::string> onlyCodes = {},
                    FixGoal goal = FixGoal::FewestCells, const Progress& progress = {});

} // namespace mapkiln
