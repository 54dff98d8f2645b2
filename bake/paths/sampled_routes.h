#pragma once

#include "bake/base/progress.h"
#include "bake/map/terrain.h"
#include "bake/paths/steps.h"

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
    SampledRoutes(const Terrain& terrain, int maxSources, const Progress& progress);

    /// The cells must be open, and in one region.
    RouteHarm harmOfWalling(std::span<const Cell> cells);
    /// Gives up measuring once the routes' growth is sure to exceed `limit`, unless cells are cut off. The
    /// time taken is in proportion to `limit`.
    std::optional<RouteHarm> harmOfWalling(std::span<const Cell> cells, double limit);
    void wall(std::span<const Cell> cells);

private:
    /// An open cell's number. The searches run several times faster on these than on cells.
    using Node = int;
    using Distances = std::vector<Steps>;
    /// A node, and a distance to it.
    using Visit = std::pair<Node, Steps>;

    /// Stands for every wall. It is never reached.
    static constexpr Node kWall = 0;

    std::vector<Node> nodesOf(std::span<const Cell> cells) const;
    Steps viaNeighbour(const Distances& distances, Node node) const;
    void spread(Distances& distances, std::vector<Visit> seeds);
    /// Returns the nodes whose distance depended on the new walls, with what it was. It stops at `most`.
    std::span<const Visit> forget(Distances& distances, std::span<const Node> walled, std::size_t most);
    void relearn(Distances& distances, std::span<const Visit> forgotten);
    void setWalled(std::span<const Node> nodes, bool isWalled);

    Grid<Node> nodes_;
    // These are indexed by node.
    std::vector<std::array<Node, 4>> neighbours_;
    std::vector<std::uint8_t> isWalled_;
    std::vector<int> regionSizes_;
    /// Each sample has one source in every region.
    std::vector<Distances> samples_;
    /// The sum of all distances before any wall was added.
    double total_ = 0;
    // Room for any search. With no check for space, an entry can be always written and only sometimes kept,
    // which avoids branches that no processor could predict.
    std::vector<Node> queue_;
    std::vector<Visit> forgotten_;
};

} // namespace mapkiln
