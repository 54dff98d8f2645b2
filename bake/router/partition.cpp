#include "bake/router/partition.h"

#include <algorithm>
#include <map>

namespace mapkiln::routing {

namespace {

bool hasWayOut(const CellGraph& graph, std::span<const Node> nodes) {
    return std::ranges::any_of(nodes, [&](Node node) {
        return std::ranges::any_of(kCompassOrder, [&](Compass direction) {
            const Move move = graph.move(node, direction);
            return move.to != kNoNode && graph.leavesScreen(move);
        });
    });
}

/// By place in the area: whether a cell is past the middle of the area's longer side.
std::vector<bool> farHalfOf(const Partition& partition, AreaId area) {
    const CellGraph& graph = partition.graph();
    Cell low = graph.cellOf(partition.nodesOf(area).front());
    Cell high = low;
    for (const Node node : partition.nodesOf(area)) {
        const Cell cell = graph.cellOf(node);
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    const int Cell::*axis = high.x - low.x >= high.y - low.y ? &Cell::x : &Cell::y;
    std::vector<bool> isFar;
    for (const Node node : partition.nodesOf(area)) {
        isFar.push_back(2 * graph.cellOf(node).*axis > low.*axis + high.*axis);
    }
    return isFar;
}

/// Cuts along a straight line, since the shortest way to a slanted border often leads away from the goal. The
/// largest piece on each side also takes the small pieces that touch only it, so both halves are connected.
std::array<std::vector<Node>, 2> halvesOf(const Partition& partition, AreaId area, Search& search) {
    std::vector<bool> isFar = farHalfOf(partition, area);
    const auto halfOf = [&](Node node) { return isFar[partition.placeOf(node)] ? 1U : 0U; };
    std::array<std::vector<Node>, 2> halves;
    std::vector<bool> isSeen(isFar.size());
    for (const Node first : partition.nodesOf(area)) {
        if (isSeen[partition.placeOf(first)]) {
            continue;
        }
        search.run({&first, 1}, [&](const Move& move) {
            return partition.staysInArea(move) && halfOf(move.to) == halfOf(first);
        });
        for (const Node node : search.reached()) {
            isSeen[partition.placeOf(node)] = true;
        }
        if (search.reached().size() > halves[halfOf(first)].size()) {
            halves[halfOf(first)] = search.reached();
        }
    }
    std::vector<Node> kept = halves[0];
    kept.insert(kept.end(), halves[1].begin(), halves[1].end());
    search.run(kept, [&](const Move& move) {
        if (!partition.staysInArea(move)) {
            return false;
        }
        isFar[partition.placeOf(move.to)] = halfOf(move.from) == 1;
        halves[halfOf(move.from)].push_back(move.to);
        return true;
    });
    return halves;
}

} // namespace

Partition::Partition(const CellGraph& graph, Pockets sealed)
    : graph_(&graph), areaOf_(graph.count()), placeOf_(graph.count()) {
    Search search(graph);
    std::vector<bool> isTaken(graph.count());
    std::map<Screen, std::vector<Node>> pockets;
    for (Node first = 0; first < graph.count(); ++first) {
        if (isTaken[first]) {
            continue;
        }
        search.run({&first, 1}, [&](const Move& move) { return !graph.leavesScreen(move); });
        std::vector<Node>& nodes = sealed == Pockets::Separate || hasWayOut(graph, search.reached())
                                       ? areas_.emplace_back().nodes
                                       : pockets[graph.geometry().screenOf(graph.cellOf(first))];
        for (const Node node : search.reached()) {
            isTaken[node] = true;
            nodes.push_back(node);
        }
    }
    for (auto& [screen, nodes] : pockets) {
        areas_.push_back({std::move(nodes), true});
    }
    renumber();
}

void Partition::split(std::span<const AreaId> areas) {
    Search search(*graph_);
    for (const AreaId area : areas) {
        assert(canSplit(area));
        auto [near, far] = halvesOf(*this, area, search);
        areas_[area].nodes = std::move(near);
        areas_.push_back({std::move(far)});
    }
    renumber();
}

void Partition::renumber() {
    for (Area& area : areas_) {
        std::ranges::sort(area.nodes);
    }
    std::ranges::sort(areas_, {}, [](const Area& area) { return area.nodes.front(); });
    for (AreaId area = 0; area < count(); ++area) {
        for (int place = 0; const Node node : nodesOf(area)) {
            areaOf_[node] = area;
            placeOf_[node] = place++;
        }
    }
}

} // namespace mapkiln::routing
