#include "bake/base/wording.h"
#include "bake/derived/overlays/overlay.h"
#include "bake/derived/overlays/palette.h"

namespace mapkiln {

Drawing drawEdgeGraph(const Baker& baked, std::optional<Cell> /*focus*/) {
    const EdgePoints& points = baked.tables().edgePoints();
    const int cap = baked.map().settings.edgeCap;
    Drawing drawing(baked.map().geometry());
    for (const EdgePoint& point : points.all()) {
        drawing.tints[point.cell] = point.number < cap ? kSkyBlue : kVermilion;
    }
    drawing.legend = {{kSkyBlue, counted(std::min(points.count(), cap), "edge point")}};
    if (baked.tables().graph() == nullptr) {
        drawing.legend.push_back({kVermilion, std::to_string(points.count() - cap) +
                                                  " over the cap, so routes between screens are not baked"});
        return drawing;
    }
    for (const EdgePoint& point : points.all()) {
        for (const EdgeLink& link : (*baked.tables().graph())[point.number]) {
            if (link.to > point.number && link.to != point.partner) {
                drawing.lines.push_back({point.cell, points[link.to].cell - point.cell, kOrange});
            }
        }
    }
    drawing.legend.push_back({kOrange, counted(drawing.lines.size(), "link") + " inside screens"});
    return drawing;
}

Drawing drawLongest(const Baker& baked, std::optional<Cell> /*focus*/) {
    const Geometry& geometry = baked.map().geometry();
    const Steps maxSteps = std::min(ScreenTable::maxPossibleSteps(geometry.screenSize), kL1Bound);
    Drawing drawing(geometry);
    for (const Screen screen : geometry.screens()) {
        const ScreenTable::Longest& longest = baked.tables().l1(screen).longest();
        for (const Cell cell : geometry.cellsOf(screen)) {
            const Colour floor = longest.steps > kL1Bound ? kVermilion : ramp(longest.steps, maxSteps);
            drawing.tints[cell] =
                baked.map().terrain[cell] == Tile::Open ? floor.withAlpha(220) : kDimmedWall;
        }
        if (longest.steps > 0) {
            drawing.tints[geometry.cellAt(screen, longest.from)] = kOrange;
            drawing.tints[geometry.cellAt(screen, longest.to)] = kOrange;
            drawing.labels.push_back({screen, longest.steps});
        }
    }
    drawing.legend = {{ramp(0, 2), "Short"},
                      {ramp(1, 2), counted(maxSteps / 2, "step")},
                      {ramp(2, 2), counted(maxSteps, "step")},
                      {kOrange, "Ends of the longest route"}};
    if (ScreenTable::maxPossibleSteps(geometry.screenSize) > kL1Bound) {
        drawing.legend.push_back({kVermilion, "Over the limit of " + counted(kL1Bound, "step")});
    }
    return drawing;
}

Drawing drawRebaked(const Baker& baked, std::optional<Cell> /*focus*/) {
    Drawing drawing(baked.map().geometry());
    for (const Screen screen : baked.lastRebuild().screens) {
        for (const Cell cell : baked.map().geometry().cellsOf(screen)) {
            drawing.tints[cell] = kSkyBlue.withAlpha(110);
        }
    }
    drawing.legend = {{kSkyBlue, "Rebaked: " + counted(baked.lastRebuild().screens.size(), "screen")}};
    return drawing;
}

} // namespace mapkiln
