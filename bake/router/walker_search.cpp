#include "bake/router/walker_search.h"

#include <algorithm>
#include <cassert>

namespace mapkiln::routing {

void WalkerSearch::run(AreaId own, std::span<const Exit* const> exits, std::optional<Node> goal) {
    borders_.clear();
    bordersBefore_.assign(1, {own, 0});
    for (const Exit* exit : exits) {
        if (exit->border) {
            borders_.push_back(*exit->border);
        }
        bordersBefore_.emplace_back(exit->to, borders_.size());
    }
    const std::span<const Node> targets =
        goal ? std::span<const Node>(&*goal, 1) : partition_.nodesOf(bordersBefore_.back().first);
    search_.run(targets, [&](const Move& move) {
        const std::optional<std::size_t> to = bordersBefore(move.to);
        if (!to || !partition_.graph().leavesScreen(move)) {
            return to == bordersBefore(move.from);
        }
        return *to + 1 == bordersBefore(move.from) && borders_[*to] == opposite(move.direction);
    });
}

std::optional<std::size_t> WalkerSearch::bordersBefore(Node node) const {
    for (const auto& [area, borders] : bordersBefore_) {
        if (area == partition_.areaOf(node)) {
            return borders;
        }
    }
    return std::nullopt;
}

Compass WalkerSearch::directionFrom(Node node) const {
    for (const Compass direction : kCompassOrder) {
        const Move move = partition_.graph().move(node, direction);
        if (move.to != kNoNode && search_.steps(move.to) < search_.steps(node) &&
            !partition_.graph().leavesScreen(move) && bordersBefore(move.to) == 0U) {
            return direction;
        }
    }
    assert(!borders_.empty());
    return borders_.front();
}

} // namespace mapkiln::routing
