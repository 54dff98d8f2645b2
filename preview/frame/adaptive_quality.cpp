#include "preview/frame/adaptive_quality.h"

#include <algorithm>
#include <array>

namespace mapkiln {

namespace {

constexpr std::array kScales{1.0, 0.8, 0.65, 0.5};
constexpr std::array kDetails{1.0, 0.6, 0.35, 0.1};

} // namespace

double AdaptiveQuality::scale() const {
    return kScales[scaleLevel_];
}

double AdaptiveQuality::detail() const {
    return kDetails[detailLevel_];
}

void AdaptiveQuality::record(Duration frame, std::size_t triangles) {
    constexpr std::size_t kRound = 15;
    constexpr Duration kBudget{1000.0 / 30};
    recent_.push_back(frame);
    if (recent_.size() < kRound) {
        return;
    }
    // The median, so that one stall changes nothing.
    std::nth_element(recent_.begin(), recent_.begin() + kRound / 2, recent_.end());
    const Duration median = recent_[kRound / 2];
    recent_.clear();
    ++roundsAtLevel_;
    // Above this many triangles a software renderer uses most of the budget, however few pixels they cover.
    constexpr std::size_t kManyTriangles = 120'000;
    const bool lowersDetail = triangles > kManyTriangles && detailLevel_ + 1 < kDetails.size();
    if (median > kBudget * 1.1 && (lowersDetail || scaleLevel_ + 1 < kScales.size())) {
        backoffRounds_ =
            wasRaised_ && roundsAtLevel_ <= 2 ? std::min(backoffRounds_ * 2, 1024) : backoffRounds_;
        ++(lowersDetail ? detailLevel_ : scaleLevel_);
        roundsAtLevel_ = 0;
        wasRaised_ = false;
    } else if (median < kBudget * 0.6 && scaleLevel_ + detailLevel_ > 0 && roundsAtLevel_ > backoffRounds_) {
        --(scaleLevel_ > 0 ? scaleLevel_ : detailLevel_);
        roundsAtLevel_ = 0;
        wasRaised_ = true;
    }
}

} // namespace mapkiln
