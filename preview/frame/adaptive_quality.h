#pragma once

#include <chrono>
#include <vector>

namespace mapkiln {

/// Chooses how large to render and how near to pull the levels of detail, to hold thirty frames a second.
class AdaptiveQuality {
public:
    using Duration = std::chrono::duration<double, std::milli>;

    /// Of each side of the view.
    double scale() const;
    /// For `Quality::detail`.
    double detail() const;
    /// Takes a frame drawn at the present quality.
    void record(Duration frame, std::size_t triangles);

private:
    std::size_t scaleLevel_ = 0;
    std::size_t detailLevel_ = 0;
    std::vector<Duration> recent_;
    /// Rounds of frames to let pass before trying a higher quality. Each try that fails doubles it.
    int patience_ = 1;
    int roundsAtLevel_ = 0;
    bool cameUp_ = false;
};

} // namespace mapkiln
