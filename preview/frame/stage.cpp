#include "preview/frame/stage.h"

#include "preview/frame/shadow_map.h"

#include <cmath>

namespace mapkiln {

Stage::Stage(const Camera& camera, const Geometry& geometry) : geometry_(geometry), frustum_(camera) {
    if (geometry.wraps) {
        const auto first = [](double target, int screenSide, int screens) {
            return static_cast<int>(std::floor(target / screenSide - screens / 2.0 + 0.5)) * screenSide *
                   kSubcells;
        };
        corner_ = {first(camera.target.x, geometry.screenSize.width, geometry.screenCount.width),
                   first(camera.target.y, geometry.screenSize.height, geometry.screenCount.height)};
    }
    for (const Screen screen : geometry.screens()) {
        const Position own = centreOf(geometry.cellsOf(screen).origin);
        const Position placed = place(own);
        const CellRect cells{cellOf(placed), geometry.screenSize};
        if (frustum_.sees(cells, ShadowMap::kMostHeight)) {
            spots_.push_back({screen, {placed.x - own.x, placed.y - own.y}, isFar(centreOf(cells.centre()))});
        }
    }
}

Position Stage::place(Position position) const {
    const Delta corner{corner_.x, corner_.y};
    return wrapped(geometry_, position + -corner) + corner;
}

std::optional<Position> Stage::placeIfSeen(Position position, double radius) const {
    const Position placed = place(position);
    return frustum_.sees(pointOf(placed), radius) ? std::optional(placed) : std::nullopt;
}

bool Stage::isFar(Position placed) const {
    constexpr double kLeastDetailedPixels = 7;
    return frustum_.pixelsToCellAt(pointOf(placed)) < kLeastDetailedPixels;
}

} // namespace mapkiln
