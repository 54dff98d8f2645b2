#pragma once

#include "formats/review/report_page.h"
#include "formats/review/review_art.h"

namespace mapkiln {

struct ReviewPictures {
    /// For each level that was asked for, a before-and-after pair for each group of changes.
    std::map<const LevelChange*, std::vector<ReportPage::Pictures>> ofLevel;
    /// The marks that the pictures use.
    ReportPage::Legend legend;
    std::set<std::filesystem::path> missingImages;
};

ReviewPictures picturesOf(const Review& review, std::span<const LevelChange* const> levels,
                          const PerVersion<VersionFiles>& files);

} // namespace mapkiln
