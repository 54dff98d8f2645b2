#include "formats/import/walls/shapes.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace mapkiln {

namespace {

/// The first cell whose centre is at or beyond a position.
int firstCentredFrom(double pixels, int side) {
    return -floorToCell(0.5 - pixels / side);
}

/// Even-odd scanline fill: returns where the polygon's edges cross a row, from west to east.
std::vector<double> polygonCrossings(std::span<const SourcePoint> corners, double y) {
    std::vector<double> crossings;
    SourcePoint from = corners.back();
    for (const SourcePoint to : corners) {
        if ((from.y <= y) != (to.y <= y)) {
            crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        }
        from = to;
    }
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

/// The ellipse is centre + u cos t + v sin t, so its crossings solve u.y cos t + v.y sin t = y - centre.y.
std::vector<double> ellipseCrossings(std::span<const SourcePoint> box, double y) {
    const SourcePoint u{(box[1].x - box[0].x) / 2, (box[1].y - box[0].y) / 2};
    const SourcePoint v{(box[3].x - box[0].x) / 2, (box[3].y - box[0].y) / 2};
    const SourcePoint centre = box[0] + u + v;
    const double reachSquared = u.y * u.y + v.y * v.y;
    const double down = y - centre.y;
    if (down * down >= reachSquared) {
        return {};
    }
    const double middle = centre.x + down * (u.x * u.y + v.x * v.y) / reachSquared;
    const double half =
        std::abs(u.x * v.y - v.x * u.y) * std::sqrt(reachSquared - down * down) / reachSquared;
    return {middle - half, middle + half};
}

} // namespace

CellRect cellsCentredIn(std::span<const SourcePoint> points, SourcePoint offset, Size cellSize) {
    if (points.empty()) {
        return {};
    }
    const auto [west, east] = std::ranges::minmax(points, {}, &SourcePoint::x);
    const auto [north, south] = std::ranges::minmax(points, {}, &SourcePoint::y);
    const Cell first{firstCentredFrom(west.x + offset.x, cellSize.width),
                     firstCentredFrom(north.y + offset.y, cellSize.height)};
    return {first,
            {firstCentredFrom(east.x + offset.x, cellSize.width) - first.x,
             firstCentredFrom(south.y + offset.y, cellSize.height) - first.y}};
}

void rasteriseShape(const SourceObject& object, SourcePoint offset, Size cellSize, const CellRect& clip,
                    const std::function<void(Cell)>& cover) {
    const CellRect bounds = cellsCentredIn(object.corners, offset, cellSize).within(clip);
    if (object.shape == SourceObject::Shape::None || bounds.empty()) {
        return;
    }
    for (int y = bounds.origin.y; y <= bounds.last().y; ++y) {
        const auto crossingsOf =
            object.shape == SourceObject::Shape::Ellipse ? ellipseCrossings : polygonCrossings;
        const std::vector<double> crossings =
            crossingsOf(object.corners, (y + 0.5) * cellSize.height - offset.y);
        for (std::size_t pair = 0; pair + 1 < crossings.size(); pair += 2) {
            const int end = std::min(firstCentredFrom(crossings[pair + 1] + offset.x, cellSize.width),
                                     bounds.last().x + 1);
            for (int x =
                     std::max(firstCentredFrom(crossings[pair] + offset.x, cellSize.width), bounds.origin.x);
                 x < end; ++x) {
                cover({x, y});
            }
        }
    }
}

} // namespace mapkiln
