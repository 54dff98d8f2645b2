#pragma once

#include "bake/derived/router/partition.h"

namespace mapkiln::routing {

/// An index into an area's exits.
using ExitIndex = std::uint16_t;

/// The way from an area into one neighbour. A walker takes a shortest path to that neighbour's nearest cell,
/// preferring north, then east, south and west, as the baked C does.
struct Exit {
    struct Landing {
        Node node;
        /// How many of the area's cells lead there.
        int walkers;
    };

    AreaId to = 0;
    /// The side of the screen that it crosses, if any.
    std::optional<Compass> border;
    /// The neighbour's exit that leads back.
    ExitIndex back = 0;
    /// The next step from each cell, by its place in the area.
    std::vector<Compass> flow = {};
    std::vector<Landing> landings = {};
    /// The walks from all of the area's cells, added up.
    Steps totalSteps = 0;
};

/// The first move, in compass order, that stays in the area and comes nearer to where the search began.
Move stepDown(const Partition& partition, const Search& search, Node from);

/// The areas of a partition, with their exits and centres.
class AreaGraph {
public:
    explicit AreaGraph(Partition partition);

    const Partition& partition() const { return partition_; }
    const std::vector<Exit>& exitsOf(AreaId area) const { return exits_[area]; }
    Node centreOf(AreaId area) const { return centres_[area]; }
    int sizeOf(AreaId area) const { return static_cast<int>(partition_.nodesOf(area).size()); }

private:
    Partition partition_;
    std::vector<std::vector<Exit>> exits_;
    std::vector<Node> centres_;
};

} // namespace mapkiln::routing
