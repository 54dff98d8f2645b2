#pragma once

#include "formats/review/report_page.h"
#include "formats/review/review_art.h"

namespace mapkiln {

struct ReviewNames {
    /// What the report calls the map that was opened, and the revision that it is compared with.
    std::string map;
    std::string revision;
};

/// One line, which counts the findings, the changed maps and the reachable cells.
std::string summaryOf(const Review& review);

/// `notes` are the limits of the comparison, which come first.
ReportPage reportOf(const Review& review, const ReviewNames& names, std::span<const std::string> notes,
                    const PerVersion<VersionFiles>& files);

} // namespace mapkiln
