#pragma once

#include "preview/frame/frame.h"

namespace mapkiln {

/// Point lights sorted by cell, to find those that reach an instance. There is no limit on their number.
class LightGrid {
public:
    explicit LightGrid(std::span<const PointLight> lights);

    /// Appends each light whose sphere touches the box round the instance.
    void appendReaching(const Instance& instance, std::vector<PointLight>& list) const;

private:
    /// The few lights that reach further than this are not sorted, and are always tried.
    static constexpr float kMostSortedRadius = 1.2F;

    std::vector<PointLight> large_;
    CellRect cells_;
    /// By cell in reading order, and the first of each cell's, with one more entry for the end.
    std::vector<PointLight> sorted_;
    std::vector<int> firsts_;
};

} // namespace mapkiln
