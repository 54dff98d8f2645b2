#include "bake/paths/side_openings.h"

namespace mapkiln {

SideOpenings::SideOpenings(const Terrain& terrain, Screen screen, Compass side) {
    const CellRect cells = terrain.geometry().side(screen, side);
    first_ = cells.origin;
    along_ = stepToward(cells.size.width > 1 ? Compass::East : Compass::South);
    const int stride = along_.dy * terrain.tiles().size().width + along_.dx;
    const auto openFrom = [&](Cell first) {
        const auto tiles = terrain.tiles().values().begin() + terrain.geometry().number(first);
        Bits open = 0;
        for (int place = 0; place < cells.size.area(); ++place) {
            open |= static_cast<Bits>(tiles[place * stride] == Tile::Open) << place;
        }
        return open;
    };
    open_ = openFrom(first_);
    if (const std::optional<Cell> faced = terrain.geometry().neighbour(first_, side)) {
        across_ = *faced - first_;
        facing_ = openFrom(*faced);
    }
}

std::vector<std::vector<Cell>> SideOpenings::runsFacingWalls() const {
    std::vector<std::vector<Cell>> runs;
    int last = -2;
    for (Bits rest = open_ & ~facing_; rest != 0; rest &= rest - 1) {
        const int place = std::countr_zero(rest);
        (place == last + 1 ? runs.back() : runs.emplace_back()).push_back(cellAt(place));
        last = place;
    }
    return runs;
}

} // namespace mapkiln
