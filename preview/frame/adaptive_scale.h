#pragma once

#include <chrono>
#include <vector>

namespace mapkiln {

/// Chooses how large to render, to hold thirty frames a second.
class AdaptiveScale {
public:
    using Duration = std::chrono::duration<double, std::milli>;

    /// Of each side of the view.
    double scale() const;
    /// Takes the time of a frame drawn at the present scale.
    void record(Duration frame);

private:
    std::size_t level_ = 0;
    std::vector<Duration> recent_;
    /// Rounds of frames to let pass before trying a larger scale. Each try that fails doubles it.
    int patience_ = 1;
    int roundsAtLevel_ = 0;
    bool cameUp_ = false;
};

} // namespace mapkiln
