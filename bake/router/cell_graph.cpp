#include "bake/router/cell_graph.h"

namespace mapkiln::routing {

CellGraph::CellGraph(const Terrain& terrain) : geometry_(terrain.geometry()) {
    Grid<Node> nodes(geometry_.worldSize(), kNoNode);
    for (const Screen screen : geometry_.screens()) {
        for (const Cell cell : geometry_.cellsOf(screen)) {
            if (terrain.isOpen(cell)) {
                nodes[cell] = count();
                cells_.push_back(cell);
            }
        }
    }
    neighbours_.resize(cells_.size());
    borders_.resize(cells_.size());
    for (Node node = 0; node < count(); ++node) {
        const CellRect screen = geometry_.cellsOf(geometry_.screenOf(cells_[node]));
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain.stepFrom(cells_[node], direction);
            neighbours_[node][number(direction)] = next ? nodes[*next] : kNoNode;
            if (!screen.contains(cells_[node] + stepToward(direction))) {
                borders_[node].add(direction);
            }
        }
    }
}

void Search::run(Node source) {
    run({&source, 1}, [](const Move&) { return true; });
}

void Search::start(std::span<const Node> sources) {
    for (const Node node : reached_) {
        steps_[node] = kUnreachable;
    }
    reached_.assign(sources.begin(), sources.end());
    for (const Node node : sources) {
        steps_[node] = 0;
    }
}

} // namespace mapkiln::routing
