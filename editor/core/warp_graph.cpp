#include "editor/core/warp_graph.h"

#include "bake/base/random.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace mapkiln {

namespace {

using Neighbours = std::vector<std::vector<std::size_t>>;
using Hops = std::uint16_t;
constexpr Hops kNotJoined = 0xFFFF;

/// Breadth-first search. Returns the levels that are joined to `from`.
std::vector<std::size_t> countHops(std::size_t from, const Neighbours& neighbours, std::vector<Hops>& hops) {
    std::vector<std::size_t> found = {from};
    hops.assign(neighbours.size(), kNotJoined);
    hops[from] = 0;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const std::size_t neighbour : neighbours[found[next]]) {
            if (hops[neighbour] == kNotJoined) {
                hops[neighbour] = static_cast<Hops>(hops[found[next]] + 1);
                found.push_back(neighbour);
            }
        }
    }
    return found;
}

/// Moves two points toward being `hops` apart.
void relax(Point& first, Point& second, double hops, double stepSize) {
    const double dx = first.x - second.x;
    const double dy = first.y - second.y;
    const double distance = std::max(std::sqrt(dx * dx + dy * dy), 1e-6);
    const double pull = std::min(stepSize / (hops * hops), 1.0) * (distance - hops) / (2 * distance);
    first = {first.x - pull * dx, first.y - pull * dy};
    second = {second.x + pull * dx, second.y + pull * dy};
}

/// Stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
void layOutComponent(std::vector<std::size_t> levels, const std::vector<std::vector<Hops>>& hops,
                     std::vector<Point>& points, const Progress& progress) {
    constexpr int kRounds = 20;
    constexpr double kLastStepSize = 0.05;
    Random random(1);
    for (const std::size_t level : levels) {
        points[level] = {random.below(10000) / 1000.0, random.below(10000) / 1000.0};
    }
    // The search found the farthest level last, and no two levels are more than twice that apart.
    const double firstStepSize = std::pow(2.0 * hops[levels.front()][levels.back()] + 1, 2);
    for (int round = 0; round <= kRounds; ++round) {
        const double stepSize =
            firstStepSize * std::pow(kLastStepSize / firstStepSize, 1.0 * round / kRounds);
        random.shuffle(levels);
        for (std::size_t first = 0; first < levels.size(); ++first) {
            progress.throwIfCancelled();
            for (const std::size_t second : std::span(levels).first(first)) {
                relax(points[levels[first]], points[second], hops[levels[first]][second], stepSize);
            }
        }
    }
}

/// Returns the size of the points' bounding box.
Point moveCornerTo(Point corner, std::span<const std::size_t> levels, std::vector<Point>& points) {
    Point low = points[levels.front()];
    Point high = low;
    for (const std::size_t level : levels) {
        low = {std::min(low.x, points[level].x), std::min(low.y, points[level].y)};
        high = {std::max(high.x, points[level].x), std::max(high.y, points[level].y)};
    }
    for (const std::size_t level : levels) {
        points[level] = {corner.x + (points[level].x - low.x), corner.y + (points[level].y - low.y)};
    }
    return {high.x - low.x, high.y - low.y};
}

/// Shelf packing, with the largest component first.
void packComponents(std::vector<std::vector<std::size_t>> components, std::vector<Point>& points) {
    constexpr double kGap = 1.5;
    std::ranges::stable_sort(components, std::greater(), &std::vector<std::size_t>::size);
    double area = 0;
    double width = 0;
    for (const std::vector<std::size_t>& component : components) {
        const Point size = moveCornerTo({}, component, points);
        area += (size.x + kGap) * (size.y + kGap);
        width = std::max(width, size.x);
    }
    width = std::max(width, 1.1 * std::sqrt(area));
    Point corner;
    double bottom = 0;
    for (const std::vector<std::size_t>& component : components) {
        if (corner.x > 0 && corner.x + moveCornerTo(corner, component, points).x > width) {
            corner = {0, bottom + kGap};
        }
        const Point size = moveCornerTo(corner, component, points);
        bottom = std::max(bottom, corner.y + size.y);
        corner.x += size.x + kGap;
    }
}

/// Pairs of indices into the packing's levels: from one, a warp or a step leads into the other.
std::set<std::pair<std::size_t, std::size_t>> waysBetweenLevels(const Map& map) {
    const Packing& packing = map.settings.packing;
    std::set<std::pair<std::size_t, std::size_t>> ways;
    const auto join = [&](Cell from, Cell to) {
        const PackedLevel* first = packing.levelAt(from);
        const PackedLevel* second = packing.levelAt(to);
        if (first != nullptr && second != nullptr && first != second) {
            ways.emplace(first - packing.levels().data(), second - packing.levels().data());
        }
    };
    for (const auto& [id, entity] : named(map.entities)) {
        if (entity.to()) {
            join(entity.cell(), *entity.to());
        }
    }
    const auto joinBySteps = [&](Cell cell) {
        for (const Compass direction : kCompassOrder) {
            if (const std::optional<Cell> next = map.terrain.stepFrom(cell, direction)) {
                join(cell, *next);
            }
        }
    };
    for (const PackedLevel& level : packing.levels()) {
        const auto& [origin, size] = level.area;
        for (const CellRect& side :
             {CellRect{origin, {size.width, 1}}, CellRect{origin, {1, size.height}},
              CellRect::spanning({origin.x, level.area.last().y}, level.area.last()),
              CellRect::spanning({level.area.last().x, origin.y}, level.area.last())}) {
            for (const Cell cell : side.within(map.geometry().cells())) {
                if (map.terrain[cell] == Tile::Open) {
                    joinBySteps(cell);
                }
            }
        }
    }
    return ways;
}

} // namespace

WarpGraph WarpGraph::of(const Map& map) {
    const Packing& packing = map.settings.packing;
    const std::set<std::pair<std::size_t, std::size_t>> ways = waysBetweenLevels(map);
    WarpGraph graph{packing.levels().size(), {}};
    for (const auto& [from, to] : ways) {
        if (const bool isTwoWay = ways.contains({to, from}); !isTwoWay || from < to) {
            graph.edges.push_back({from, to, isTwoWay});
        }
    }
    constexpr int kMaxOneWayEntries = 12;
    std::vector<int> entries(graph.levelCount);
    for (const Edge& edge : graph.edges) {
        entries[edge.to] += edge.isTwoWay ? 0 : 1;
    }
    for (Edge& edge : graph.edges) {
        edge.isIntoHub = !edge.isTwoWay && entries[edge.to] > kMaxOneWayEntries;
    }
    return graph;
}

std::vector<Point> layOut(const WarpGraph& graph, const Progress& progress) {
    Neighbours neighbours(graph.levelCount);
    for (const WarpGraph::Edge& edge : graph.edges) {
        if (!edge.isIntoHub) {
            neighbours[edge.from].push_back(edge.to);
            neighbours[edge.to].push_back(edge.from);
        }
    }
    std::vector<std::vector<Hops>> hops(graph.levelCount);
    std::vector<std::vector<std::size_t>> components;
    for (std::size_t level = 0; level < graph.levelCount; ++level) {
        if (std::vector<std::size_t> joined = countHops(level, neighbours, hops[level]);
            std::ranges::min(joined) == level) {
            components.push_back(std::move(joined));
        }
    }
    std::vector<Point> points(graph.levelCount);
    for (const std::vector<std::size_t>& component : components) {
        layOutComponent(component, hops, points, progress);
    }
    packComponents(std::move(components), points);
    return points;
}

} // namespace mapkiln
