#pragma once

#include "bake/baker/baker.h"
#include "bake/edits/fixes/openable.h"

namespace mapkiln {

/// The inputs for planning a fix.
struct FixContext {
    const Baker& baked;
    const Finding& finding;
    /// The cells that the fix must leave alone.
    const OptionalLayer& protection;
    /// Only for cancellation: a fix does not know its share of the total work.
    const Progress& progress;

    Openable openable(Borders borders = Borders::MayOpen) const {
        return {baked.map().geometry(), protection, borders};
    }
};

/// A fix planned for one finding.
struct ProposedFix {
    std::string title;
    Patch patch;
    /// True for a carve in a place that is not the best.
    bool isAlternative = false;
};

/// One way to fix one kind of finding.
struct Fix {
    FindingCode code;
    /// What it does, in the imperative: "Fill the pocket".
    std::string_view title;
    /// Returns an empty patch if this fix is not possible.
    Patch (*plan)(const FixContext& context);
    /// Whether it digs through walls, and so could be done in other places too.
    bool carves = false;
    /// In place of `plan`, for a fix whose choices and their titles depend on the map. These are not repeated
    /// in copies.
    std::vector<ProposedFix> (*planChoices)(const FixContext& context) = nullptr;
};

/// In the best order for fixing a whole map: fixes that open walls come before those that close crossings.
std::span<const Fix> allFixes();

/// A proposed fix, with the result of trying it on a copy of the map.
struct PlannedFix : ProposedFix {
    /// The findings that would remain after the fix.
    FindingCounts after;
    /// True if L2 was deferred, so `after` omits the findings that need it.
    bool lacksL2 = false;
};

/// The protected cells, and those outside every part, which could not be written back to a source.
OptionalLayer protectionWithGaps(const Map& map, const Packing& packing);

/// The fixes that leave protected cells alone, each repeated in all its copies. Each carve is followed by up
/// to `alternatives` next-best places.
std::vector<ProposedFix> proposeFixes(const Baker& baked, const Finding& finding, const Progress& progress,
                                      int alternatives = 0);

/// The proposed fixes, each with the findings that it would leave. Each fix costs a rebake.
std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options = {},
                                  int alternatives = 0);

/// Narrows the doors that an `edge-cap` finding marks, as far as the cap needs, and closes none.
Patch narrowOpenings(const Baker& baked, const Finding& edgeCap, const Progress& progress);

/// Whether the finding would have a fix if no cell were protected. Ask only about one that has none now.
bool needsProtectedCells(const Baker& baked, const Finding& finding, const Progress& progress);

/// "2 cells opened, +4 edge points": what a fix does, and what it costs or frees.
std::string describeWithCost(const Patch& patch, const Map& map);

/// Adds a warning to the map's accepted warnings, or removes it.
Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted);

} // namespace mapkiln
