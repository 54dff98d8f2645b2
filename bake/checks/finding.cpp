#include "bake/checks/finding.h"

#include "bake/base/wording.h"

#include <fmt/core.h>

namespace mapkiln {

AcceptedWarning acceptanceOf(const Finding& warning) {
    return {std::string(toString(warning.code)) +
                (warning.mapDigest.empty() ? "" : " of " + warning.mapDigest),
            warning.cells};
}

FindingCounts countFindings(std::span<const Finding> findings) {
    FindingCounts counts;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Error) {
            ++counts.errors;
        } else {
            ++(finding.accepted ? counts.accepted : counts.warnings);
        }
    }
    return counts;
}

std::string toString(const FindingCounts& counts) {
    const std::string open =
        counts.errors + counts.warnings == 0
            ? "no problems"
            : fmt::format("{}, {}", counted(counts.errors, "error"), counted(counts.warnings, "warning"));
    return counts.accepted == 0 ? open : fmt::format("{} ({} accepted)", open, counts.accepted);
}

} // namespace mapkiln
