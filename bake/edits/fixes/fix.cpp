#include "bake/edits/fixes/fix.h"

namespace mapkiln {

std::vector<Remedy> remediesFor(const Baker& baked, const Finding& finding, const Effort& effort,
                                const Progress& progress) {
    std::vector<Remedy> remedies;
    for (const Fix& fix : allFixes()) {
        Patch patch = fix.code == finding.code ? fix.plan({baked, finding, progress}) : Patch{};
        const bool isRepeat = !remedies.empty() && remedies.back().patch == patch;
        if (!patch.empty() && !isRepeat) {
            progress.throwIfCancelled();
            Baker trial = baked;
            trial.apply(patch, effort);
            remedies.push_back({fix.title, std::move(patch), countFindings(trial.findings()),
                                trial.tables().awaitedGraph() != nullptr});
        }
    }
    return remedies;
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
