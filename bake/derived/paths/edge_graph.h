#pragma once

#include "bake/derived/paths/edge_points.h"
#include "bake/derived/paths/steps.h"

namespace mapkiln {

struct EdgeLink {
    EdgePointNumber to = 0;
    Steps steps = 0;

    bool operator==(const EdgeLink&) const = default;
};

/// Adjacency lists by edge point. Each list starts with the link across the border. L2 depends only on this
/// graph.
using EdgeGraph = std::vector<std::vector<EdgeLink>>;

} // namespace mapkiln
