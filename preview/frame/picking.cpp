#include "preview/frame/picking.h"

#include <cmath>

namespace mapkiln {

std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Pixel pixel) {
    constexpr double kLeastRadius = 7;
    std::optional<TankNumber> nearest;
    double least = 0;
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        const Position position =
            nearestCopy(game.tanks()[tank].body.position, camera, game.world().geometry());
        const Point middle = pointOf(position, kTankHeight / 2.0 / kSubcells);
        const Pixel drawn = camera.pixelOf(middle);
        const double radius = camera.pixelOf({middle.x + 0.55, middle.y, middle.z}).x - drawn.x;
        const double away = std::hypot(pixel.x - drawn.x, pixel.y - drawn.y);
        if (radius > 0 && away <= std::max(radius, kLeastRadius) && (!nearest || away < least)) {
            nearest = tank;
            least = away;
        }
    }
    return nearest;
}

std::optional<Cell> cellAtPixel(const Game& game, const Camera& camera, Pixel pixel) {
    const auto cellAt = [&](double height) {
        return game.world().geometry().locate(cellOf(positionOf(camera.pointAt(pixel, height))));
    };
    const std::optional<Cell> top = cellAt(static_cast<double>(kWallHeight) / kSubcells);
    return top && game.world().terrain().isWall(*top) ? top : cellAt(0);
}

} // namespace mapkiln
