#include "preview/frame/world_layout.h"

#include <cmath>

namespace mapkiln {

WorldLayout::WorldLayout(const Camera& camera, const Geometry& geometry, Look look)
    : geometry_(geometry), eye_(camera.eye()), frustum_(camera) {
    if (geometry.wraps && look == Look::Daylight) {
        const auto first = [](double target, int screenSide, int screens) {
            return static_cast<int>(std::floor(target / screenSide - screens / 2.0 + 0.5)) * screenSide *
                   kSubcells;
        };
        corner_ = {first(camera.target.x, geometry.screenSize.width, geometry.screenCount.width),
                   first(camera.target.y, geometry.screenSize.height, geometry.screenCount.height)};
    }
}

std::vector<WorldLayout::VisibleScreen> WorldLayout::visibleScreens(double tallest) const {
    std::vector<VisibleScreen> seen;
    for (const Screen screen : geometry_.screens()) {
        const Cell own = geometry_.cellsOf(screen).origin;
        const CellRect cells{cellOf(place(centreOf(own))), geometry_.screenSize};
        // A tree on the screen's corner can overhang it.
        if (frustum_.sees(cells.inset(-1), tallest)) {
            const Point nearest{std::clamp<double>(eye_.x, cells.origin.x, cells.last().x + 1),
                                std::clamp<double>(eye_.y, cells.origin.y, cells.last().y + 1), 0};
            seen.push_back(
                {screen, cells.origin - own, length(nearest - eye_), frustum_.pixelsPerCellAt(nearest)});
        }
    }
    return seen;
}

Position WorldLayout::place(Position position) const {
    const Delta corner{corner_.x, corner_.y};
    return wrapped(geometry_, position + -corner) + corner;
}

std::optional<Position> WorldLayout::placeIfVisible(Position position, double radius) const {
    const Position placed = place(position);
    return frustum_.sees(pointOf(placed), radius) ? std::optional(placed) : std::nullopt;
}

bool WorldLayout::isFar(Position placed) const {
    constexpr double kMinDetailedPixels = 7;
    return frustum_.pixelsPerCellAt(pointOf(placed)) < kMinDetailedPixels;
}

} // namespace mapkiln
