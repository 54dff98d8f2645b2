#pragma once

#include "bake/base/cell_search.h"
#include "bake/map/terrain.h"
#include "bake/paths/steps.h"

namespace mapkiln {

/// Breadth-first search (BFS) over the whole world. It reuses its buffers, so running it again allocates
/// nothing.
class Flood {
public:
    explicit Flood(const Geometry& geometry);
    Flood(const Terrain& terrain, Cell source);

    /// Visits open cells only, except that the source counts as reached even if it is a wall.
    void run(const Terrain& terrain, Cell source);
    /// Floods with every step reversed, so that distances are to the source and not from it.
    void runToward(const Terrain& terrain, Cell source);

    Steps distance(Cell cell) const { return distances_[cell]; }
    /// The cells reached, in BFS order, with neighbours visited in compass order.
    const std::vector<Cell>& reached() const { return search_.reached(); }
    /// After `runToward`, a shortest path from a cell to the source, including both. Empty if there is none.
    std::vector<Cell> pathFrom(const Terrain& terrain, Cell cell) const;

private:
    template <typename Step>
    void spread(Cell source, const Step& step);

    Grid<Steps> distances_;
    CellSearch search_;
};

/// Multi-source BFS that lowers distances wherever it can. Each seed enters when the frontier reaches its
/// own.
void spreadDistances(const Terrain& terrain, Grid<Steps>& steps, std::vector<Cell> seeds);

} // namespace mapkiln
