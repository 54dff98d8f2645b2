#pragma once

#include "bake/router/partition.h"

namespace mapkiln::routing {

/// An index into an area's exits.
using ExitIndex = std::uint16_t;

/// The way from an area into one neighbour.
struct Exit {
    AreaId to = 0;
    /// The side of the screen that it crosses, if any.
    std::optional<Compass> border;
    /// The neighbour's exit that leads back.
    ExitIndex back = 0;
    /// At most one move from each cell.
    std::vector<Move> doorway = {};
    /// To the neighbour, from the area's cells.
    Steps meanSteps = 0;
};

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
