#pragma once

#include "bake/edits/fixes/fix.h"

namespace mapkiln {

/// The result of fixing a whole map.
struct FixAllResult {
    struct Step {
        Finding finding;
        ProposedFix planned;
    };

    std::vector<Step> steps;
    /// All the steps combined, without any change that later steps made redundant.
    Patch patch;
    /// The targeted findings that could not be fixed.
    std::vector<Finding> left;
    /// The remaining findings that only a change to protected cells would fix.
    std::vector<Finding> protectedFromFixing;
    /// The findings of the fixed map, targeted or not.
    FindingCounts counts;
};

/// How to choose among the fixes for one finding.
enum class FixGoal { FewestCells, FewestFindings };

/// Greedily applies the best fix until no error is left or, if codes are given, no finding with one of those
/// codes. Accepted warnings are skipped, and a warning is never fixed by adding an error.
FixAllResult fixAll(const Baker& baked, std::span<const FindingCode> onlyCodes = {},
                    FixGoal goal = FixGoal::FewestCells, const Progress& progress = {});

/// Like `fixAll`, but leaves the fixed map in `baked`, perhaps without L2. Cancelling leaves `baked`
/// unusable.
FixAllResult fixAllInPlace(Baker& baked, std::span<const FindingCode> onlyCodes, FixGoal goal,
                           const Progress& progress);

/// Like `fixAllInPlace`, but fixes these findings and whatever is left of them after each step. If a title is
/// given, only fixes with that title are used.
FixAllResult fixChosen(Baker& baked, std::span<const Finding> chosen, std::string_view title,
                       const Progress& progress);

/// Fixing seldom needs a large L2, and bakes it when it does.
inline BakeOptions fixingBakeOptions(const Progress& progress) {
    return {.cpu = {}, .maxPointsAtOnce = kQuickL2Points, .progress = progress};
}

} // namespace mapkiln
