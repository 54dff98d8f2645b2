#include "bake/map/geometry.h"

#include <fmt/core.h>

namespace mapkiln {

Geometry Geometry::ofOneSpace(Size space, bool wraps) {
    // No route inside 18 x 18 cells is too long for a byte.
    constexpr int kSafeSide = 18;
    const auto sideFor = [&](int length) {
        const int count = std::max(std::min((length + kSafeSide - 1) / kSafeSide, kMaxSide),
                                   (length + kMaxSide - 1) / kMaxSide);
        const int even = (length + count - 1) / count;
        // Padding would wall off the wrap, so look for the nearest side that leaves none.
        for (int away = 0; wraps && away < kMaxSide; ++away) {
            for (const int side : {even - away, even + away}) {
                if (side >= 1 && side <= kMaxSide && length % side == 0 && length / side <= kMaxSide) {
                    return side;
                }
            }
        }
        return even;
    };
    const Size screen{sideFor(space.width), sideFor(space.height)};
    return {
        {(space.width + screen.width - 1) / screen.width, (space.height + screen.height - 1) / screen.height},
        screen,
        wraps,
        space};
}

std::optional<std::string> Geometry::whyOutside(Cell cell) const {
    if (contains(cell)) {
        return std::nullopt;
    }
    return fmt::format("cell {} is outside the world, which runs from 0,0 to {}", toString(cell),
                       toString(cells().last()));
}

CellRect Geometry::side(Screen screen, Compass direction) const {
    const CellRect whole = cellsOf(screen);
    const Cell northEast{whole.last().x, whole.origin.y};
    const Cell southWest{whole.origin.x, whole.last().y};
    switch (direction) {
    case Compass::North: return CellRect::spanning(whole.origin, northEast);
    case Compass::East: return CellRect::spanning(northEast, whole.last());
    case Compass::South: return CellRect::spanning(southWest, whole.last());
    case Compass::West: break;
    }
    return CellRect::spanning(whole.origin, southWest);
}

std::vector<Screen> Geometry::screens() const {
    std::vector<Screen> all;
    for (const Cell at : CellRect{{0, 0}, screenCount}) {
        all.push_back({at.x, at.y});
    }
    return all;
}

} // namespace mapkiln
