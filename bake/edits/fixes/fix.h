#pragma once

#include "bake/derived/baker.h"

namespace mapkiln {

/// The inputs for planning a fix.
struct FixContext {
    const Baker& baked;
    const Finding& finding;
    /// Only for cancellation: a fix does not know its share of the total work.
    const Progress& progress;
};

/// One way to fix one kind of finding.
struct Fix {
    std::string_view code;
    /// What it does, in the imperative: "Fill the pocket".
    std::string_view title;
    /// Returns an empty patch if this fix is not possible.
    Patch (*plan)(const FixContext& context);
};

/// In the best order for fixing a whole map: fixes that open walls come before those that close crossings.
std::span<const Fix> allFixes();

/// A fix planned for one finding.
struct PlannedFix {
    std::string_view title;
    Patch patch;
    /// The findings that would remain after the fix.
    FindingCounts after;
    /// True if L2 was deferred, so `after` omits the findings that need it.
    bool lacksL2 = false;
};

std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options = {},
                                  const Progress& progress = {});

/// Adds a warning to the map's accepted warnings, or removes it.
Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted);

} // namespace mapkiln
