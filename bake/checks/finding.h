#pragma once

#include "bake/checks/finding_code.h"
#include "bake/map/entities.h"
#include "bake/map/settings.h"
#include "bake/map/severity.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace mapkiln {

/// Something in a map that would go wrong in play.
struct Finding {
    FindingCode code = {};
    Severity severity = Severity::Error;
    std::string message;
    /// In reading order.
    std::vector<Cell> cells;
    /// True for a warning that the designer has accepted.
    bool accepted = false;
    /// The entities that it is about.
    std::vector<EntityId> entities = {};
    /// The cells of the play that leads to it, in order.
    std::vector<Cell> way = {};

    /// If not empty, accepting the finding holds only while the map has this digest.
    std::string mapDigest = {};
    /// Where the map's author would look for the fault, if that is not the first of `cells`.
    std::optional<Cell> origin = {};

    /// The cell that reports name. Nothing for a finding about the file.
    std::optional<Cell> place() const { return origin || cells.empty() ? origin : cells.front(); }

    /// The target that is missed.
    std::optional<Target> target = {};

    /// A target that is no longer wanted is changed or removed, and not accepted.
    bool canBeAccepted() const {
        return severity == Severity::Warning && !infoOf(code).isAboutFile && !target;
    }

    bool operator==(const Finding&) const = default;
};

/// What a map holds once the warning is accepted.
AcceptedWarning acceptanceOf(const Finding& warning);

struct FindingCounts {
    int errors = 0;
    /// Excludes accepted warnings.
    int warnings = 0;
    int accepted = 0;
};

FindingCounts countFindings(std::span<const Finding> findings);

/// "2 errors, 1 warning", or "no problems".
std::string toString(const FindingCounts& counts);

} // namespace mapkiln
