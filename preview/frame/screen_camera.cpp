#include "preview/frame/screen_camera.h"

#include <algorithm>

namespace mapkiln {

Point ScreenCamera::corner(const Geometry& geometry) const {
    if (!geometry.hasScreens() && !isPicking_) {
        const auto scrolled = [&](double middle, int view, int space) {
            const double first = middle - view / 2.0;
            return geometry.wraps ? first : std::clamp<double>(first, 0, std::max(space - view, 0));
        };
        return {scrolled(subject_.x, geometry.screenSize.width, geometry.oneSpace->width),
                scrolled(subject_.y, geometry.screenSize.height, geometry.oneSpace->height), 0};
    }
    const Cell origin = geometry.cellsOf(screen_).origin;
    const double eased = slideLeft_ * slideLeft_ * (3 - 2 * slideLeft_);
    return {origin.x + slideFrom_.dx * geometry.screenSize.width * eased,
            origin.y + slideFrom_.dy * geometry.screenSize.height * eased, 0};
}

void ScreenCamera::pick(Screen screen) {
    screen_ = screen;
    isPicking_ = true;
    slideLeft_ = 0;
}

void ScreenCamera::pickToward(Compass direction, const Geometry& geometry) {
    if (const std::optional<Cell> beyond =
            geometry.neighbour(geometry.side(screen_, direction).origin, direction)) {
        pick(geometry.screenOf(*beyond));
    }
}

void ScreenCamera::update(const Geometry& geometry, Position subject, Duration elapsed, bool slides) {
    constexpr Duration kSlide{0.3};
    slideLeft_ = std::max(slideLeft_ - elapsed / kSlide, 0.0);
    subject_ = pointOf(subject);
    const std::optional<CanonicalPosition> at = canonical(geometry, subject);
    if (isPicking_ || !at || at->screen == screen_) {
        return;
    }
    // The subject has just entered across its nearest border. Screen numbers alone cannot give the direction
    // in a wrapping world two screens wide.
    slideLeft_ = 0;
    const Cell cell = at->worldCell(geometry);
    for (const Compass side : kCompassOrder) {
        const std::optional<Cell> behind = geometry.neighbour(cell, side);
        if (slides && geometry.hasScreens() && behind && geometry.screenOf(*behind) == screen_) {
            slideFrom_ = stepToward(side);
            slideLeft_ = 1;
        }
    }
    screen_ = at->screen;
}

} // namespace mapkiln
