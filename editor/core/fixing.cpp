#include "editor/core/fixing.h"

#include "editor/core/document.h"

namespace mapkiln {

std::vector<PlannedFix> fixesToOffer(const Baker& baked, const Finding& finding,
                                     const std::optional<Finding>& newOpenings, const Progress& progress) {
    constexpr int kAlternatives = 3;
    const BakeOptions options = Document::editingBakeOptions(progress);
    std::vector<PlannedFix> fixes = planFixes(baked, finding, options, kAlternatives);
    if (Patch narrowing = finding == newOpenings ? narrowOpenings(baked, finding, progress) : Patch{};
        !narrowing.empty()) {
        Baker trial = baked;
        trial.apply(narrowing, options);
        fixes.insert(fixes.begin(), {{"Narrow the new opening", std::move(narrowing)},
                                     countFindings(trial.findings()),
                                     trial.tables().awaitedGraph() != nullptr});
    }
    return fixes;
}

FixAllResult fixAllErrors(Baker& baked, const std::optional<Finding>& newOpenings, const Progress& progress) {
    const Patch narrowing = newOpenings ? narrowOpenings(baked, *newOpenings, progress) : Patch{};
    baked.apply(narrowing, fixingBakeOptions(progress.cancellationOnly()));
    FixAllResult result = fixAllInPlace(baked, {}, FixGoal::FewestFindings, progress);
    result.patch = narrowing.then(result.patch);
    return result;
}

} // namespace mapkiln
