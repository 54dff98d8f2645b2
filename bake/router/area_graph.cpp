#include "bake/router/area_graph.h"

#include "bake/base/random.h"

#include <algorithm>
#include <map>

namespace mapkiln::routing {

namespace {

/// For each neighbour and border, the moves that lead there: at most one from each cell.
using Doorways = std::map<std::pair<AreaId, std::optional<Compass>>, std::vector<Move>>;

Doorways doorwaysOf(const Partition& partition, AreaId area) {
    Doorways doorways;
    for (const Node node : partition.nodesOf(area)) {
        for (const Compass direction : kCompassOrder) {
            const Move move = partition.graph().move(node, direction);
            if (move.to == kNoNode || partition.areaOf(move.to) == area) {
                continue;
            }
            const auto border =
                partition.graph().leavesScreen(move) ? std::optional(direction) : std::nullopt;
            std::vector<Move>& moves = doorways[{partition.areaOf(move.to), border}];
            if (moves.empty() || moves.back().from != node) {
                moves.push_back(move);
            }
        }
    }
    return doorways;
}

Steps meanStepsThrough(std::span<const Move> doorway, const Partition& partition, Search& search) {
    std::vector<Node> thresholds;
    std::ranges::transform(doorway, std::back_inserter(thresholds), &Move::from);
    search.run(thresholds, [&](const Move& move) { return partition.staysInArea(move); });
    Steps total = 0;
    for (const Node node : search.reached()) {
        total += search.steps(node) + 1;
    }
    return total / static_cast<int>(search.reached().size());
}

/// The cell with the least sum of squared distances to a sample of the others.
Node findCentre(const Partition& partition, AreaId area, Search& search, Random& random) {
    constexpr int kSamples = 12;
    const std::vector<Node>& nodes = partition.nodesOf(area);
    const int size = static_cast<int>(nodes.size());
    std::vector<int> sums(nodes.size());
    const int samples = std::min(kSamples, size);
    for (int sample = 0; sample < samples; ++sample) {
        const int place = random.between(sample * size / samples, (sample + 1) * size / samples - 1);
        search.run({&nodes[place], 1}, [&](const Move& move) { return partition.staysInArea(move); });
        for (const Node node : search.reached()) {
            sums[partition.placeOf(node)] += search.steps(node) * search.steps(node);
        }
    }
    return nodes[std::ranges::min_element(sums) - sums.begin()];
}

} // namespace

AreaGraph::AreaGraph(Partition partition) : partition_(std::move(partition)), exits_(partition_.count()) {
    Search search(partition_.graph());
    Random random(1);
    for (AreaId area = 0; area < partition_.count(); ++area) {
        centres_.push_back(findCentre(partition_, area, search, random));
        for (const auto& [key, doorway] : doorwaysOf(partition_, area)) {
            exits_[area].push_back(
                {key.first, key.second, 0, doorway, meanStepsThrough(doorway, partition_, search)});
        }
    }
    for (AreaId area = 0; area < partition_.count(); ++area) {
        for (Exit& exit : exits_[area]) {
            const std::vector<Exit>& others = exits_[exit.to];
            const auto back = std::ranges::find_if(others, [&](const Exit& other) {
                return other.to == area &&
                       (exit.border ? other.border == opposite(*exit.border) : !other.border);
            });
            exit.back = static_cast<ExitIndex>(back - others.begin());
        }
    }
}

} // namespace mapkiln::routing
