#include "bake/map/geometry.h"

#include <fmt/core.h>

namespace mapkiln {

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
