#include "tests/textbook/textbook_bake.h"

namespace mapkiln {

namespace {

constexpr std::uint16_t kUnreached = 0xFFFF;

} // namespace

TextbookBake::TextbookBake(const Terrain& terrain)
    : geometry_(terrain.geometry()), l1_(geometry_.screenCount.area()) {
    rebake(terrain, geometry_.screens());
}

void TextbookBake::rebake(const Terrain& terrain, std::span<const Screen> touched) {
    for (const Screen screen : touched) {
        bakeL1(terrain.copy(geometry_.cellsOf(screen)), l1_[geometry_.number(screen)]);
    }
    if (Graph graph = graphOf(EdgePoints(terrain)); graph != graph_) {
        graph_ = std::move(graph);
        bakeL2();
    }
}

Steps TextbookBake::l1(Screen screen, LocalCell a, LocalCell b) const {
    const int low = std::min(geometry_.number(a), geometry_.number(b));
    const int high = std::max(geometry_.number(a), geometry_.number(b));
    const std::uint16_t steps =
        l1_[geometry_.number(screen)][low * geometry_.screenSize.area() - low * (low + 1) / 2 + high];
    return steps == kUnreached ? kUnreachable : steps;
}

void TextbookBake::bakeL1(const Tiles& tiles, std::vector<std::uint16_t>& pairs) const {
    std::vector<Cell> queue(tiles.size().area());
    Grid<std::uint16_t> steps(tiles.size());
    pairs.clear();
    for (const Cell source : tiles.cells()) {
        steps.fill(kUnreached);
        std::size_t tail = 0;
        if (tiles[source] == Tile::Open) {
            steps[source] = 0;
            queue[tail++] = source;
        }
        for (std::size_t head = 0; head < tail; ++head) {
            for (const Compass direction : kCompassOrder) {
                const Cell next = queue[head] + stepToward(direction);
                if (tiles.cells().contains(next) && tiles[next] == Tile::Open && steps[next] == kUnreached) {
                    steps[next] = steps[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
        pairs.insert(pairs.end(), steps.values().begin() + geometry_.number(LocalCell{source.x, source.y}),
                     steps.values().end());
    }
}

TextbookBake::Graph TextbookBake::graphOf(const EdgePoints& points) const {
    Graph graph(points.count());
    for (const EdgePoint& from : points.all()) {
        graph[from.number].push_back({from.partner, 1});
        for (const EdgePoint& to : points.of(from.screen)) {
            graph[from.number].push_back({to.number, l1(from.screen, from.local, to.local)});
        }
    }
    return graph;
}

void TextbookBake::bakeL2() {
    const std::size_t count = graph_.size();
    l2_.assign(count * count, kUnreachable);
    for (std::size_t from = 0; from < count; ++from) {
        for (const EdgeLink& link : graph_[from]) {
            l2_[from * count + link.to] = std::min(l2_[from * count + link.to], link.steps);
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        for (std::size_t from = 0; from < count; ++from) {
            const Steps toVia = l2_[from * count + via];
            for (std::size_t to = 0; to < count && toVia != kUnreachable; ++to) {
                if (toVia + l2_[via * count + to] < l2_[from * count + to]) {
                    l2_[from * count + to] = toVia + l2_[via * count + to];
                }
            }
        }
    }
}

} // namespace mapkiln
