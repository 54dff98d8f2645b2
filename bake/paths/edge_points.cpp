#include "bake/paths/edge_points.h"

#include "bake/paths/side_openings.h"

namespace mapkiln {

EdgePoints::EdgePoints(const Terrain& terrain, int expected) : geometry_(terrain.geometry()) {
    points_.reserve(expected);
    // By screen, and then by side.
    std::vector<std::array<EdgePointNumber, 4>> firstOfSide(geometry_.screenCount.area());
    for (const Screen screen : geometry_.screens()) {
        firstOfScreen_.push_back(count());
        const Cell corner = geometry_.cellAt(screen, {0, 0});
        for (const Compass direction : kCompassOrder) {
            firstOfSide[geometry_.number(screen)][number(direction)] = count();
            SideOpenings(terrain, screen, direction).forEachCrossing([&](Cell cell, Cell /*across*/) {
                points_.push_back(
                    {count(), cell, screen, {cell.x - corner.x, cell.y - corner.y}, direction, 0});
            });
        }
    }
    firstOfScreen_.push_back(count());

    // The points on the two sides of a border are in the same order.
    for (std::size_t first = 0; first < points_.size();) {
        const EdgePoint side = points_[first];
        const Screen beyond = geometry_.screenOf(*geometry_.neighbour(side.cell, side.direction));
        EdgePointNumber partner = firstOfSide[geometry_.number(beyond)][number(opposite(side.direction))];
        for (; first < points_.size() && points_[first].screen == side.screen &&
               points_[first].direction == side.direction;
             ++first) {
            points_[first].partner = partner++;
        }
    }
}

std::span<const EdgePoint> EdgePoints::of(Screen screen) const {
    const int index = geometry_.number(screen);
    return all().subspan(firstOfScreen_[index], firstOfScreen_[index + 1] - firstOfScreen_[index]);
}

} // namespace mapkiln
