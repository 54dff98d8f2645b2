#pragma once

#include "preview/frame/frame.h"

namespace mapkiln {

/// A uniform grid of point lights, for finding those that reach an instance.
class LightGrid {
public:
    explicit LightGrid(std::span<const PointLight> lights);

    /// Only a heap of mites gives an instance more lights than this. Without a limit, their cost would be
    /// quadratic.
    static constexpr int kMaxReaching = 64;

    /// Appends each light whose sphere touches the instance's bounding box, or the nearest `kMaxReaching`.
    void appendReaching(const Instance& instance, std::vector<PointLight>& list) const;

private:
    /// The few lights with a larger radius are kept out of the grid and always tested.
    static constexpr float kMaxGridRadius = 1.2F;

    std::vector<PointLight> large_;
    CellRect cells_;
    /// The lights sorted by cell in reading order, and each cell's start index, plus one entry for the end.
    std::vector<PointLight> sorted_;
    std::vector<int> cellStarts_;
};

} // namespace mapkiln
