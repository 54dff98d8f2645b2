#include "bake/checks/check.h"

#include "bake/base/cell_sort.h"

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
    const AcceptedIndex accepted(context.map.settings.accepted);
    for (Finding& finding : findings) {
        finding.accepted =
            finding.canBeAccepted() && accepted.contains(toString(finding.code), finding.cells);
    }
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::pair(a.severity, a.accepted) < std::pair(b.severity, b.accepted);
    });
    return findings;
}

} // namespace mapkiln
