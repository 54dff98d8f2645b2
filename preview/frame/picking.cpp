#include "preview/frame/picking.h"

#include "preview/frame/bodies.h"

#include <cmath>

namespace mapkiln {

namespace {

std::optional<Cell> drawnCellAt(const Geometry& geometry, Look look, Point point) {
    const Cell raw = cellOf(positionOf(point));
    return look == Look::Daylight || geometry.contains(raw) ? std::optional(raw) : std::nullopt;
}

} // namespace

std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel) {
    constexpr double kMinRadius = 7;
    const WorldLayout layout(camera, game.world().geometry(), look);
    std::optional<TankNumber> nearest;
    double nearestDistance = 0;
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        const Position position = layout.place(game.tanks()[tank].body.position);
        const Point middle =
            pointOf(position, (2 * tankBox(look).bottom + tankBox(look).top) / 3.0 / kSubcells);
        const Pixel drawn = camera.pixelOf(middle);
        const double radius = 0.55 * layout.frustum().pixelsPerCellAt(middle);
        const double distance = std::hypot(pixel.x - drawn.x, pixel.y - drawn.y);
        if (layout.frustum().sees(middle, 1) && distance <= std::max(radius, kMinRadius) &&
            (!nearest || distance < nearestDistance)) {
            nearest = tank;
            nearestDistance = distance;
        }
    }
    return nearest;
}

std::optional<Cell> floorAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel) {
    return drawnCellAt(game.world().geometry(), look, camera.pointAt(pixel));
}

std::optional<Cell> cellAtPixel(const Game& game, const Camera& camera, const TownTable& table,
                                const PreviewSettings& settings, Pixel pixel, const TownPaint* paint) {
    const Geometry& geometry = game.world().geometry();
    for (int height = static_cast<int>(std::min(tallestIn(table), camera.eye().z) * kSubcells); height > 0;
         height -= 8) {
        const std::optional<Cell> raw =
            drawnCellAt(geometry, settings.look, camera.pointAt(pixel, 1.0 * height / kSubcells));
        if (const std::optional<Cell> cell = raw ? geometry.locate(*raw) : std::nullopt;
            cell && game.world().terrain().isWall(*cell)) {
            // Roofs slope, so a building counts up to about its eaves.
            const int eaves = settings.town
                                  ? 7 * Town::buildingAt(*cell, table, paint).instance.halfHeight / 4
                                  : DrawMeshes::kPlainWallHeight;
            if (height <= eaves) {
                return raw;
            }
        }
    }
    return floorAtPixel(game, camera, settings.look, pixel);
}

} // namespace mapkiln
