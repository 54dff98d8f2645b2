#include "preview/frame/adaptive_scale.h"

#include <algorithm>
#include <array>

namespace mapkiln {

namespace {

constexpr std::array kScales{1.0, 0.8, 0.65, 0.5};

} // namespace

double AdaptiveScale::scale() const {
    return kScales[level_];
}

void AdaptiveScale::record(Duration frame) {
    constexpr std::size_t kRound = 15;
    constexpr Duration kBudget{1000.0 / 30};
    recent_.push_back(frame);
    if (recent_.size() < kRound) {
        return;
    }
    // The median, so that one stall changes nothing.
    std::nth_element(recent_.begin(), recent_.begin() + kRound / 2, recent_.end());
    const Duration usual = recent_[kRound / 2];
    recent_.clear();
    ++roundsAtLevel_;
    if (usual > kBudget * 1.1 && level_ + 1 < kScales.size()) {
        patience_ = cameUp_ && roundsAtLevel_ <= 2 ? std::min(patience_ * 2, 1024) : patience_;
        ++level_;
        roundsAtLevel_ = 0;
        cameUp_ = false;
    } else if (usual < kBudget * 0.6 && level_ > 0 && roundsAtLevel_ > patience_) {
        --level_;
        roundsAtLevel_ = 0;
        cameUp_ = true;
    }
}

} // namespace mapkiln
