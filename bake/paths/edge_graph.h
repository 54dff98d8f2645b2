#pragma once

#include "bake/paths/edge_points.h"
#include "bake/paths/screen_table.h"

namespace mapkiln {

struct EdgeLink {
    EdgePointNumber to = 0;
    Steps steps = 0;

    bool operator==(const EdgeLink&) const = default;
};

/// Adjacency lists by edge point, in one array. Each list starts with the link across the border. L2 depends
/// only on this graph.
class EdgeGraph {
public:
    /// Leaves room for a graph a little larger than `similar`.
    void reserveLike(const EdgeGraph& similar);
    /// Adds the points of the next screen.
    void addScreen(std::span<const EdgePoint> points, const ScreenTable& l1);
    /// Copies the links of a screen whose walls and points are unchanged since `earlier`, where the screen's
    /// points were numbered from `earlierFirst`.
    void copyScreen(std::span<const EdgePoint> points, const EdgeGraph& earlier,
                    EdgePointNumber earlierFirst);

    /// The number of points.
    std::size_t size() const { return firstLinks_.size() - 1; }
    std::span<const EdgeLink> operator[](std::size_t point) const {
        return {links_.begin() + firstLinks_[point], links_.begin() + firstLinks_[point + 1]};
    }

    bool operator==(const EdgeGraph&) const = default;

private:
    /// The index of each point's first link, and then the number of links.
    std::vector<int> firstLinks_{0};
    std::vector<EdgeLink> links_;
};

} // namespace mapkiln
