#include "bake/derived/paths/edge_points.h"

#include <algorithm>
#include <tuple>

namespace mapkiln {

EdgePoints::EdgePoints(const Terrain& terrain) : geometry_(terrain.geometry()) {
    for (const Screen screen : geometry_.screens()) {
        firstOfScreen_.push_back(count());
        for (const Compass direction : kCompassOrder) {
            for (const Cell cell : geometry_.side(screen, direction)) {
                if (terrain[cell] == Tile::Open && terrain.openNeighbour(cell, direction)) {
                    points_.push_back({count(), cell, screen, geometry_.localOf(cell), direction, 0});
                }
            }
        }
    }
    firstOfScreen_.push_back(count());

    for (EdgePoint& point : points_) {
        const Cell across = *geometry_.neighbour(point.cell, point.direction);
        const Compass back = opposite(point.direction);
        const std::span<const EdgePoint> beyond = of(geometry_.screenOf(across));
        point.partner = std::partition_point(beyond.begin(), beyond.end(), [&](const EdgePoint& other) {
                            return std::tie(other.direction, other.cell) < std::tie(back, across);
                        })->number;
    }
}

std::span<const EdgePoint> EdgePoints::of(Screen screen) const {
    const int index = geometry_.number(screen);
    return all().subspan(firstOfScreen_[index], firstOfScreen_[index + 1] - firstOfScreen_[index]);
}

} // namespace mapkiln
