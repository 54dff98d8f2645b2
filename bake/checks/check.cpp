#include "bake/checks/check.h"

#include "bake/base/cell_sort.h"
#include "bake/checks/folding.h"

#include <algorithm>

namespace mapkiln {

Finding& Report::add(Severity severity, std::string message, std::vector<Cell> cells) {
    sortAndDeduplicate(cells);
    findings_.push_back({code_, severity, std::move(message), std::move(cells), false});
    return findings_.back();
}

std::vector<Finding> runChecks(const CheckContext& context) {
    std::vector<Finding> findings;
    for (const Check& check : allChecks()) {
        if (!check.isAboutScreens || context.map.geometry().hasScreens()) {
            Report report(check.code, findings);
            check.run(context, report);
        }
    }
    markAccepted(findings, context.map);
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        // Whatever follows from a guessed start is in doubt, so the guess comes before it.
        const auto rank = [](const Finding& finding) {
            return std::tuple(finding.accepted || finding.code != FindingCode::StartNeeded, finding.severity,
                              finding.accepted);
        };
        return rank(a) < rank(b);
    });
    return findings;
}

void markAccepted(std::span<Finding> findings, const Map& map) {
    const AcceptedIndex accepted(map.settings.accepted);
    for (Finding& finding : findings) {
        finding.accepted = finding.canBeAccepted() && !map.settings.accepted.empty() &&
                           accepted.contains(acceptanceOf(finding));
    }
    if (!map.settings.accepted.empty()) {
        shareAcceptanceOfUnreachedMaps(findings, map);
    }
}

} // namespace mapkiln
