#include "bake/edits/fixes/fix.h"

namespace mapkiln {

std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options,
                                  const Progress& progress) {
    std::vector<PlannedFix> fixes;
    for (const Fix& fix : allFixes()) {
        Patch patch = fix.code == finding.code ? fix.plan({baked, finding, progress}) : Patch{};
        const bool isRepeat = !fixes.empty() && fixes.back().patch == patch;
        if (!patch.empty() && !isRepeat) {
            progress.throwIfCancelled();
            Baker trial = baked;
            trial.apply(patch, options);
            fixes.push_back({fix.title, std::move(patch), countFindings(trial.findings()),
                             trial.tables().awaitedGraph() != nullptr});
        }
    }
    return fixes;
}

Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted) {
    const AcceptedWarning entry{warning.code, warning.cells};
    Settings after = settings;
    std::erase(after.accepted, entry);
    if (accepted) {
        after.accepted.push_back(entry);
    }
    return Patch::between(settings, after);
}

} // namespace mapkiln
