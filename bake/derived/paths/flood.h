#pragma once

#include "bake/derived/paths/steps.h"
#include "bake/map/terrain.h"

namespace mapkiln {

/// A breadth-first search of the whole world. It keeps its buffers, so running it again allocates nothing.
class Flood {
public:
    explicit Flood(const Geometry& geometry);
    Flood(const Terrain& terrain, Cell source);

    /// Spreads over open cells. The source counts as reached even if it is a wall.
    void run(const Terrain& terrain, Cell source);

    Steps distance(Cell cell) const { return distances_[cell]; }
    /// The cells reached, in the order found, neighbours being taken in compass order.
    const std::vector<Cell>& reached() const { return reached_; }
    /// A shortest way from a cell to the source, both included. Empty if there is none.
    std::vector<Cell> wayFrom(Cell cell) const;

private:
    Geometry geometry_;
    Grid<Steps> distances_;
    std::vector<Cell> reached_;
};

} // namespace mapkiln
