#include "bake/paths/sampled_routes.h"

#include "bake/base/random.h"
#include "bake/paths/regions.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mapkiln {

SampledRoutes::SampledRoutes(const Terrain& terrain, int maxSources, const Progress& progress)
    : nodes_(terrain.tiles().size(), kWall), regionSizes_(1) {
    constexpr int kMaxDistances = 2'000'000;
    const Regions regions(terrain);
    const int count = std::min(std::max(kMaxDistances / (regions.openCells() + 1), 6), maxSources);

    // The searches mostly wait for memory, so cells that are near each other get numbers that are too.
    constexpr int kBlock = 8;
    const Size world = nodes_.size();
    for (const Cell block :
         CellRect{{}, {(world.width + kBlock - 1) / kBlock, (world.height + kBlock - 1) / kBlock}}) {
        for (const Cell cell :
             CellRect{{block.x * kBlock, block.y * kBlock}, {kBlock, kBlock}}.within(nodes_.cells())) {
            if (terrain[cell] == Tile::Open) {
                nodes_[cell] = static_cast<Node>(regionSizes_.size());
                regionSizes_.push_back(0);
            }
        }
    }

    // Stratified sampling: each source is drawn from its own share of the region's cells.
    Random random(1);
    std::vector<std::vector<Visit>> sources(count);
    for (int region = 0; region < regions.count(); ++region) {
        const std::vector<Node> nodes = nodesOf(regions.cellsOf(Regions::Id{region}));
        const auto size = static_cast<int>(nodes.size());
        for (int sample = 0; sample < count; ++sample) {
            sources[sample].emplace_back(nodes[(sample * size + random.below(size)) / count], 0);
        }
        for (const Node node : nodes) {
            regionSizes_[node] = size;
        }
    }
    neighbours_.resize(regionSizes_.size());
    for (const Cell cell : nodes_.cells()) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = terrain.stepFrom(cell, direction);
                next && nodes_[cell] != kWall) {
                neighbours_[nodes_[cell]][number(direction)] = nodes_[*next];
            }
        }
    }
    isWalled_.resize(regionSizes_.size());
    isWalled_[kWall] = 1;
    // A node is queued at most once for each link, and there are at most two links for each node.
    queue_.resize(2 * regionSizes_.size() + 1);
    forgotten_.resize(regionSizes_.size() + 1);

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
void SampledRoutes::spread(Distances& distances, std::vector<Visit> seeds) {
    std::ranges::sort(seeds, std::greater<>(), &Visit::second);
    std::size_t head = 0;
    std::size_t tail = 0;
    const auto reach = [&](Node node, Steps steps) {
        const int isNearer = static_cast<int>(steps < distances[node]) & (isWalled_[node] ^ 1);
        distances[node] -= isNearer * (distances[node] - steps);
        queue_[tail] = node;
        __builtin_prefetch(&neighbours_[node]);
        tail += isNearer;
    };
    for (Steps steps = 0; head != tail || !seeds.empty(); ++steps) {
        steps = head == tail ? seeds.back().second : steps;
        for (; !seeds.empty() && seeds.back().second == steps; seeds.pop_back()) {
            reach(seeds.back().first, steps);
        }
        for (const std::size_t end = tail; head != end; ++head) {
            for (const Node neighbour : std::array(neighbours_[queue_[head]])) {
                reach(neighbour, steps + 1);
            }
        }
    }
}

/// With `relearn`, this is decremental BFS (Ramalingam and Reps). A node is forgotten once it has no
/// neighbour that is nearer the source.
std::span<const SampledRoutes::Visit> SampledRoutes::forget(Distances& distances,
                                                            std::span<const Node> walled, std::size_t most) {
    std::size_t count = 0;
    std::size_t tail = 0;
    const auto forgetIf = [&](int isLost, Node node) {
        const Steps before = distances[node];
        forgotten_[count] = {node, before};
        count += isLost;
        distances[node] += isLost * (kUnreachable - before);
        for (const Node next : std::array(neighbours_[node])) {
            queue_[tail] = next;
            __builtin_prefetch(&neighbours_[next]);
            tail += isLost & static_cast<int>(distances[next] == before + 1);
        }
    };
    for (const Node node : walled) {
        forgetIf(1, node);
    }
    for (std::size_t head = 0; head != tail && count < most; ++head) {
        const Steps steps = distances[queue_[head]];
        forgetIf(static_cast<int>(steps != kUnreachable) &
                     static_cast<int>(viaNeighbour(distances, queue_[head]) > steps),
                 queue_[head]);
    }
    return std::span(forgotten_).first(count);
}

void SampledRoutes::relearn(Distances& distances, std::span<const Visit> forgotten) {
    std::vector<Visit> seeds;
    for (const auto& [node, before] : forgotten) {
        if (const Steps steps = viaNeighbour(distances, node); steps < kUnreachable) {
            seeds.emplace_back(node, steps);
        }
    }
    spread(distances, std::move(seeds));
}

void SampledRoutes::setWalled(std::span<const Node> nodes, bool isWalled) {
    for (const Node node : nodes) {
        isWalled_[node] = isWalled ? 1 : 0;
    }
}

RouteHarm SampledRoutes::harmOfWalling(std::span<const Cell> cells) {
    return harmOfWalling(cells, std::numeric_limits<double>::infinity()).value_or(RouteHarm{});
}

std::optional<RouteHarm> SampledRoutes::harmOfWalling(std::span<const Cell> cells, double limit) {
    const std::vector<Node> nodes = nodesOf(cells);
    // Each forgotten node but the walls is at least a step further. The margin covers rounding.
    const double mostSteps = limit * (total_ + 1) + 2;
    std::int64_t extraSteps = 0;
    int lost = 0;
    setWalled(nodes, true);
    for (auto sample = samples_.begin(); sample != samples_.end() && lost == 0; ++sample) {
        Distances& distances = *sample;
        if (std::any_of(nodes.begin(), nodes.end(), [&](Node node) { return distances[node] == 0; })) {
            continue;
        }
        const std::size_t most =
            nodes.size() + static_cast<std::size_t>(std::clamp(mostSteps - static_cast<double>(extraSteps),
                                                               0.0, static_cast<double>(forgotten_.size())));
        const std::span<const Visit> forgotten = forget(distances, nodes, most);
        if (forgotten.size() >= most) {
            for (const auto& [node, before] : forgotten) {
                distances[node] = before;
            }
            setWalled(nodes, false);
            return std::nullopt;
        }
        relearn(distances, forgotten);
        for (const auto& [node, before] : forgotten) {
            const Steps after = std::exchange(distances[node], before);
            extraSteps += after == kUnreachable ? 0 : after - before;
            lost += after == kUnreachable && isWalled_[node] == 0 ? 1 : 0;
        }
    }
    setWalled(nodes, false);
    // It is the smaller side that is said to be cut off.
    const int cutsOff = std::min(lost, regionSizes_[nodes.front()] - static_cast<int>(nodes.size()) - lost);
    return RouteHarm{lost > 0 || extraSteps == 0 ? 0 : static_cast<double>(extraSteps) / total_, cutsOff};
}

void SampledRoutes::wall(std::span<const Cell> cells) {
    const std::vector<Node> nodes = nodesOf(cells);
    setWalled(nodes, true);
    for (Distances& distances : samples_) {
        relearn(distances, forget(distances, nodes, forgotten_.size()));
    }
}

} // namespace mapkiln
