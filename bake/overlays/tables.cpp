#include "bake/base/wording.h"
#include "bake/overlays/overlay.h"
#include "bake/overlays/palette.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// An area whose centre is on the border, as near its middle as it can be without hiding a door.
CellRect labelAreaOn(const Terrain& terrain, const Border& border) {
    constexpr int kClearance = 3;
    const Geometry& geometry = terrain.geometry();
    const CellRect side = geometry.side(border.screen, border.side);
    const std::vector<Door> doors = doorsThrough(terrain, border);
    Cell best = side.centre();
    std::pair bestScore(0, 0);
    for (const Cell cell : side) {
        int clearance = kClearance;
        for (const Door& door : doors) {
            for (const Crossing& crossing : door.crossings) {
                clearance = std::min(clearance, geometry.manhattan(cell, crossing[0]));
            }
        }
        if (const std::pair score(clearance, -geometry.manhattan(cell, side.centre())); score > bestScore) {
            best = cell;
            bestScore = score;
        }
    }
    const int half = std::max(geometry.screenSize.width / 2, 1);
    return {best + stepToward(border.side) + Offset{-half, -half}, {2 * half, 2 * half}};
}

} // namespace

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

Drawing drawBorderCosts(const Baker& baked, std::optional<Cell> /*focus*/) {
    const Terrain& terrain = baked.map().terrain;
    const Geometry& geometry = terrain.geometry();
    const int maxCost =
        kEdgePointsPerCrossing * std::max(geometry.screenSize.width, geometry.screenSize.height);
    Drawing drawing(geometry);
    for (const Border& border : bordersOf(geometry)) {
        const int cost = edgePointsOn(terrain, border);
        for (const Door& door : doorsThrough(terrain, border)) {
            for (const Cell cell : door.cells()) {
                drawing.tints[cell] = ramp(maxCost + 2 * cost, 3 * maxCost);
            }
        }
        if (cost > 0) {
            drawing.labels.push_back({labelAreaOn(terrain, border), cost});
        }
    }
    drawing.legend = {
        {ramp(maxCost + 4, 3 * maxCost), "One narrow door: 2 edge points"},
        {ramp(1, 1), fmt::format("A wide open border: up to {}", maxCost)},
        {{0, 0, 0, 0},
         fmt::format("In all, {} of {}", baked.tables().edgePointCount(), baked.map().settings.edgeCap)}};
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
            drawing.labels.push_back({geometry.cellsOf(screen), longest.steps});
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
