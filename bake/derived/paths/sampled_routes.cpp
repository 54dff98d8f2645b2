#include "bake/derived/paths/sampled_routes.h"

#include "bake/base/random.h"
#include "bake/derived/paths/regions.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

SampledRoutes::SampledRoutes(const Terrain& terrain, int maxSources, const Progress& progress)
    : nodes_(terrain.tiles().size(), kWall), regionSizes_(1) {
    constexpr int kMaxDistances = 2'000'000;
    const Regions regions(terrain);
    const int count = std::min(std::max(kMaxDistances / (regions.openCells() + 1), 6), maxSources);

    // Stratified sampling: each source is drawn from its own share of the region's cells.
    Random random(1);
    std::vector<std::vector<Visit>> sources(count);
    for (int region = 0; region < regions.count(); ++region) {
        const int size = regions.sizeOf(Regions::Id{region});
        for (int sample = 0; sample < count; ++sample) {
            sources[sample].emplace_back(
                std::ssize(regionSizes_) + (sample * size + random.below(size)) / count, 0);
        }
        for (const Cell cell : regions.cellsOf(Regions::Id{region})) {
            nodes_[cell] = static_cast<Node>(regionSizes_.size());
            regionSizes_.push_back(size);
        }
    }
    neighbours_.resize(regionSizes_.size());
    for (const Cell cell : nodes_.cells()) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = terrain.openNeighbour(cell, direction);
                next && nodes_[cell] != kWall) {
                neighbours_[nodes_[cell]][number(direction)] = nodes_[*next];
            }
        }
    }
    isWalled_.resize(regionSizes_.size());
    isWalled_[kWall] = 1;

    for (std::vector<Visit>& seeds : sources) {
        progress.throwIfCancelled();
        spread(samples_.emplace_back(neighbours_.size(), kUnreachable), std::move(seeds));
        for (const Steps steps : std::span(samples_.back()).subspan(1)) {
            total_ += steps;
        }
    }
}

std::vector<SampledRoutes::Node> SampledRoutes::nodesOf(std::span<const Cell> cells) const {
    std::vector<Node> nodes(cells.size());
    std::transform(cells.begin(), cells.end(), nodes.begin(), [&](Cell cell) { return nodes_[cell]; });
    return nodes;
}

Steps SampledRoutes::viaNeighbour(const Distances& distances, Node node) const {
    const auto& [north, east, south, west] = neighbours_[node];
    return 1 +
           std::min(std::min(distances[north], distances[east]), std::min(distances[south], distances[west]));
}

/// Multi-source BFS, one distance at a time. Each seed joins when the frontier reaches its distance.
void SampledRoutes::spread(Distances& distances, std::vector<Visit> seeds) const {
    std::ranges::sort(seeds, std::greater<>(), &Visit::second);
    std::vector<Node> frontier;
    std::vector<Node> next;
    const auto reach = [&](Node node, Steps steps, std::vector<Node>& list) {
        if (steps < distances[node] && isWalled_[node] == 0) {
            distances[node] = steps;
            list.push_back(node);
        }
    };
    for (Steps steps = 0; !frontier.empty() || !seeds.empty(); ++steps) {
        steps = frontier.empty() ? seeds.back().second : steps;
        for (; !seeds.empty() && seeds.back().second == steps; seeds.pop_back()) {
            reach(seeds.back().first, steps, frontier);
        }
        for (const Node node : frontier) {
            for (const Node neighbour : neighbours_[node]) {
                reach(neighbour, steps + 1, next);
            }
        }
        frontier.swap(next);
        next.clear();
    }
}

/// Decremental BFS (Ramalingam and Reps): forgets the distances that depended on the new walls, then works
/// those out again from their neighbours.
std::vector<SampledRoutes::Visit> SampledRoutes::update(Distances& distances,
                                                        std::span<const Node> walled) const {
    std::vector<Visit> affected;
    const auto forget = [&](Node node) {
        affected.emplace_back(node, std::exchange(distances[node], kUnreachable));
    };
    std::for_each(walled.begin(), walled.end(), forget);
    // The list grows as it is read.
    for (std::size_t head = 0; head != affected.size();) {
        const auto [node, before] = affected[head++];
        for (const Node next : neighbours_[node]) {
            if (distances[next] == before + 1 && viaNeighbour(distances, next) > before + 1) {
                forget(next);
            }
        }
    }
    std::vector<Visit> seeds;
    for (const auto& [node, before] : affected) {
        if (const Steps steps = viaNeighbour(distances, node); steps < kUnreachable) {
            seeds.emplace_back(node, steps);
        }
    }
    spread(distances, std::move(seeds));
    return affected;
}

void SampledRoutes::setWalled(std::span<const Node> nodes, bool isWalled) {
    for (const Node node : nodes) {
        isWalled_[node] = isWalled ? 1 : 0;
    }
}

RouteHarm SampledRoutes::harmOfWalling(std::span<const Cell> cells) {
    const std::vector<Node> nodes = nodesOf(cells);
    std::int64_t extraSteps = 0;
    int lost = 0;
    setWalled(nodes, true);
    for (auto sample = samples_.begin(); sample != samples_.end() && lost == 0; ++sample) {
        Distances& distances = *sample;
        if (std::any_of(nodes.begin(), nodes.end(), [&](Node node) { return distances[node] == 0; })) {
            continue;
        }
        for (const auto& [node, before] : update(distances, nodes)) {
            const Steps after = std::exchange(distances[node], before);
            extraSteps += after == kUnreachable ? 0 : after - before;
            lost += after == kUnreachable && isWalled_[node] == 0 ? 1 : 0;
        }
    }
    setWalled(nodes, false);
    // It is the smaller side that is said to be cut off.
    const int cutsOff = std::min(lost, regionSizes_[nodes.front()] - static_cast<int>(nodes.size()) - lost);
    return {lost > 0 || extraSteps == 0 ? 0 : static_cast<double>(extraSteps) / total_, cutsOff};
}

void SampledRoutes::wall(std::span<const Cell> cells) {
    const std::vector<Node> nodes = nodesOf(cells);
    setWalled(nodes, true);
    for (Distances& distances : samples_) {
        update(distances, nodes);
    }
}

} // namespace mapkiln
