#pragma once

#include <chrono>
#include <vector>

namespace mapkiln {

/// Adjusts the render scale and level-of-detail distances to hold 30 frames per second.
class AdaptiveQuality {
public:
    using Duration = std::chrono::duration<double, std::milli>;

    /// The render scale, applied to both width and height.
    double scale() const;
    /// For `Quality::detail`.
    double detail() const;
    /// Records a frame drawn at the current quality.
    void record(Duration frame, std::size_t triangles);

private:
    std::size_t scaleLevel_ = 0;
    std::size_t detailLevel_ = 0;
    std::vector<Duration> recent_;
    /// Exponential backoff: rounds of frames to wait before trying a higher quality. Each failed try doubles
    /// it.
    int backoffRounds_ = 1;
    int roundsAtLevel_ = 0;
    bool wasRaised_ = false;
};

} // namespace mapkiln
