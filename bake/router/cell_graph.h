#pragma once

#include "bake/base/sides.h"
#include "bake/map/terrain.h"
#include "bake/paths/steps.h"

#include <span>
#include <utility>

namespace mapkiln::routing {

/// An open cell. They are numbered screen by screen, so that a search stays in the cache.
using Node = std::int32_t;
inline constexpr Node kNoNode = -1;

struct Move {
    Node from;
    Compass direction;
    Node to;
};

/// The open cells of a world, with their neighbours looked up in advance.
class CellGraph {
public:
    explicit CellGraph(const Terrain& terrain);

    const Geometry& geometry() const { return geometry_; }
    Node count() const { return static_cast<Node>(cells_.size()); }
    Cell cellOf(Node node) const { return cells_[node]; }
    /// The move's `to` is `kNoNode` if the step cannot be taken.
    Move move(Node from, Compass direction) const {
        return {from, direction, neighbours_[from][number(direction)]};
    }
    /// A move across the wrap counts, even if it comes back into the same screen.
    bool leavesScreen(const Move& move) const { return borders_[move.from].has(move.direction); }

private:
    Geometry geometry_;
    std::vector<Cell> cells_;
    std::vector<std::array<Node, 4>> neighbours_;
    std::vector<Sides> borders_;
};

/// Breadth-first search. A run takes time only for the cells that it and the run before it reach.
class Search {
public:
    explicit Search(const CellGraph& graph) : graph_(graph), steps_(graph.count(), kUnreachable) {}

    /// Makes only the moves that `allows` returns true for.
    template <typename Allows>
    void run(std::span<const Node> sources, Allows allows) {
        start(sources);
        for (std::size_t head = 0; head < reached_.size();) {
            spreadFrom(reached_[head++], allows);
        }
    }
    void run(Node source);

    using Source = std::pair<Steps, Node>;

    /// Each source starts at its own count of steps. They must be sorted.
    template <typename Allows>
    void runStaggered(std::span<const Source> sources, Allows allows) {
        start({});
        auto source = sources.begin();
        for (std::size_t head = 0; head < reached_.size() || source != sources.end();) {
            // A source joins the queue with the first cells that are as far as it is.
            if (source == sources.end() ||
                (head < reached_.size() && source->first > steps_[reached_[head]] + 1)) {
                spreadFrom(reached_[head++], allows);
            } else if (const auto [steps, node] = *source++; steps_[node] == kUnreachable) {
                steps_[node] = steps;
                reached_.push_back(node);
            }
        }
    }

    Steps steps(Node node) const { return steps_[node]; }
    /// Nearest first.
    const std::vector<Node>& reached() const { return reached_; }

private:
    void start(std::span<const Node> sources);

    template <typename Allows>
    void spreadFrom(Node from, Allows allows) {
        for (const Compass direction : kCompassOrder) {
            const Move move = graph_.move(from, direction);
            if (move.to != kNoNode && steps_[move.to] == kUnreachable && allows(move)) {
                steps_[move.to] = steps_[from] + 1;
                reached_.push_back(move.to);
            }
        }
    }

    const CellGraph& graph_;
    std::vector<Steps> steps_;
    std::vector<Node> reached_;
};

} // namespace mapkiln::routing
