#pragma once

#include "bake/derived/paths/edge_points.h"
#include "bake/derived/paths/steps.h"

namespace mapkiln {

struct EdgeLink {
    EdgePointNumber to = 0;
    Steps steps = 0;

    bool operator==(const EdgeLink&) const = default;
};

/// For each edge point, the links that leave it, its crossing first. L2 depends on nothing else.
using EdgeGraph = std::vector<std::vector<EdgeLink>>;

} // namespace mapkiln
