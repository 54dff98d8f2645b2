#include "bake/paths/edge_graph.h"

namespace mapkiln {

void EdgeGraph::reserveLike(const EdgeGraph& similar) {
    firstLinks_.reserve(similar.firstLinks_.size() * 9 / 8);
    links_.reserve(similar.links_.size() * 9 / 8);
}

void EdgeGraph::addScreen(std::span<const EdgePoint> points, const ScreenTable& l1) {
    for (const EdgePoint& point : points) {
        links_.push_back({point.partner, 1});
        for (const EdgePoint& other : points) {
            const Steps steps = l1.distance(point.local, other.local);
            if (other.number != point.number && steps != kUnreachable) {
                links_.push_back({other.number, steps});
            }
        }
        firstLinks_.push_back(static_cast<int>(links_.size()));
    }
}

void EdgeGraph::copyScreen(std::span<const EdgePoint> points, const EdgeGraph& earlier,
                           EdgePointNumber earlierFirst) {
    const int shift = static_cast<int>(size()) - earlierFirst;
    for (const EdgePoint& point : points) {
        links_.push_back({point.partner, 1});
        for (const EdgeLink link : earlier[point.number - shift].subspan(1)) {
            links_.push_back({link.to + shift, link.steps});
        }
        firstLinks_.push_back(static_cast<int>(links_.size()));
    }
}

} // namespace mapkiln
