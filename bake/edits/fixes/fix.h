#pragma once

#include "bake/derived/baker.h"

namespace mapkiln {

/// What a fix is worked out from.
struct FixContext {
    const Baker& baked;
    const Finding& finding;
    /// Only for cancelling: a fix does not know what share of the work it is.
    const Progress& progress;
};

/// One way to be rid of one kind of finding.
struct Fix {
    std::string_view code;
    /// What it does, as an order: "Fill the pocket".
    std::string_view title;
    /// Empty where this way is not open.
    Patch (*plan)(const FixContext& context);
};

/// In the order in which a whole map is best mended: what opens walls comes before what closes crossings.
std::span<const Fix> allFixes();

/// A fix worked out for one finding.
struct PlannedFix {
    std::string_view title;
    Patch patch;
    /// What the map would have left.
    FindingCounts after;
    /// The count is without the findings that need L2, which was deferred.
    bool lacksL2 = false;
};

std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options = {},
                                  const Progress& progress = {});

/// Lists a warning in the map as meant, or takes it off that list.
Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted);

} // namespace mapkiln
