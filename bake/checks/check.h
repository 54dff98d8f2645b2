#pragma once

#include "bake/checks/finding.h"
#include "bake/checks/reach.h"
#include "bake/paths/path_tables.h"

namespace mapkiln {

/// The inputs to a check.
struct CheckContext {
    const Map& map;
    const PathTables& tables;
    const Reach& reach;
};

/// Collects the findings of one check.
class Report {
public:
    Report(FindingCode code, std::vector<Finding>& findings) : code_(code), findings_(findings) {}

    /// The result is valid until the next call.
    Finding& add(Severity severity, std::string message, std::vector<Cell> cells);

private:
    FindingCode code_;
    std::vector<Finding>& findings_;
};

struct Check {
    FindingCode code;
    void (*run)(const CheckContext& context, Report& report);
    /// Such a check is skipped in a world that is one space.
    bool isAboutScreens = false;
};

std::span<const Check> allChecks();

/// Every check's findings: errors, then warnings, then accepted warnings.
std::vector<Finding> runChecks(const CheckContext& context);
void markAccepted(std::span<Finding> findings, const Map& map);

} // namespace mapkiln
