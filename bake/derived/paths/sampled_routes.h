#pragma once

#include "bake/base/progress.h"
#include "bake/derived/paths/steps.h"
#include "bake/map/terrain.h"

#include <span>
#include <vector>

namespace mapkiln {

/// What walling some cells would do to routes.
struct RouteHarm {
    /// The estimated growth of the average shortest route, as a fraction of it. Unknown if cells are cut off.
    double growth = 0;
    /// How many open cells would be cut off. Zero if every route would survive.
    int cutsOff = 0;
};

/// The shortest distances from a sample of cells to every other, kept up to date as walls are added. The
/// sample is seeded, so results are repeatable, and it is smaller in a larger world.
class SampledRoutes {
public:
    SampledRoutes(const Terrain& terrain, const Progress& progress);

    /// The cells must be open, and in one region.
    RouteHarm harmOfWalling(std::span<const Cell> cells);
    void wall(std::span<const Cell> cells);

private:
    /// A cell whose distance a new wall may change, and its distance before.
    using Affected = std::pair<Cell, Steps>;

    Steps viaNeighbour(const Grid<Steps>& distances, Cell cell) const;

    std::vector<Affected> update(Grid<Steps>& distances, std::span<const Cell> walled) const;
    void setAll(std::span<const Cell> cells, Tile tile);

    Terrain terrain_;
    /// The size of each cell's region.
    Grid<int> regionSizes_;
    /// Each sample has one source in every region.
    std::vector<Grid<Steps>> samples_;
    /// The sum of all distances before any wall was added.
    double total_ = 0;
};

} // namespace mapkiln
