#include "preview/frame/picking.h"

#include "preview/frame/frame_builder.h"

#include <cmath>

namespace mapkiln {

std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Pixel pixel) {
    constexpr double kLeastRadius = 7;
    const Stage stage(camera, game.world().geometry());
    std::optional<TankNumber> nearest;
    double least = 0;
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        const Position position = stage.place(game.tanks()[tank].body.position);
        const Point middle = pointOf(position, kTankHeight / 2.0 / kSubcells);
        const Pixel drawn = camera.pixelOf(middle);
        const double radius = 0.55 * stage.frustum().pixelsToCellAt(middle);
        const double away = std::hypot(pixel.x - drawn.x, pixel.y - drawn.y);
        if (stage.frustum().sees(middle, 1) && away <= std::max(radius, kLeastRadius) &&
            (!nearest || away < least)) {
            nearest = tank;
            least = away;
        }
    }
    return nearest;
}

Cell cellAtPixel(const Game& game, const Camera& camera, const PreviewSettings& settings, Pixel pixel) {
    const auto cellAt = [&](int height) {
        return cellOf(positionOf(camera.pointAt(pixel, 1.0 * height / kSubcells)));
    };
    for (int height = 2 * kSubcells; height > 0; height -= 8) {
        if (const std::optional<Cell> cell = game.world().geometry().locate(cellAt(height));
            cell && game.world().terrain().isWall(*cell)) {
            const auto [kind, standing] = Town::buildingAt(*cell);
            // Roofs slope, so a building counts up to its eaves.
            if (height <= 3 * Scenery::dressed(kind, standing, settings)->second.halfHeight / 2) {
                return cellAt(height);
            }
        }
    }
    return cellAt(0);
}

} // namespace mapkiln
