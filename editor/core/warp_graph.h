#pragma once

#include "bake/base/progress.h"
#include "bake/map/map.h"
#include "preview/frame/camera.h"

namespace mapkiln {

/// A world's levels, joined where a warp leads from one to another or where two touch.
struct WarpGraph {
    /// `from` and `to` are indices into the packing's levels.
    struct Edge {
        std::size_t from;
        std::size_t to;
        bool isTwoWay = false;
        /// One of many one-way edges to one level, such as the place where the player revives. These would
        /// pull the layout into a ball, so they have no part in it.
        bool isIntoHub = false;

        bool operator==(const Edge&) const = default;
    };

    std::size_t levelCount = 0;
    /// At most one for each pair of levels.
    std::vector<Edge> edges;

    static WarpGraph of(const Map& map);
    bool operator==(const WarpGraph&) const = default;
};

/// A point for each level, with edges about one unit long and no coordinate below zero.
std::vector<Point> layOut(const WarpGraph& graph, const Progress& progress = {});

} // namespace mapkiln
