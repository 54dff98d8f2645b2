#include "bake/paths/regions.h"

namespace mapkiln {

Regions::Regions(const Terrain& terrain) : ids_(terrain.geometry().worldSize(), Id::Wall) {
    cells_.reserve(ids_.size().area());
    for (const Cell first : terrain.geometry().cells()) {
        if (terrain[first] == Tile::Wall || ids_[first] != Id::Wall) {
            continue;
        }
        const Id region{count()};
        ids_[first] = region;
        cells_.push_back(first);
        for (std::size_t head = bounds_.back(); head < cells_.size(); ++head) {
            for (const Compass direction : kCompassOrder) {
                const std::optional<Cell> next = terrain.openNeighbour(cells_[head], direction);
                if (next && ids_[*next] == Id::Wall) {
                    ids_[*next] = region;
                    cells_.push_back(*next);
                }
            }
        }
        bounds_.push_back(cells_.size());
    }
}

std::span<const Cell> Regions::cellsOf(Id region) const {
    if (region == Id::Wall) {
        return {};
    }
    const auto index = static_cast<std::size_t>(region);
    return std::span(cells_).subspan(bounds_[index], bounds_[index + 1] - bounds_[index]);
}

Regions::Id Regions::largest() const {
    Id best = Id::Wall;
    for (int index = 0; index < count(); ++index) {
        if (cellsOf(Id{index}).size() > cellsOf(best).size()) {
            best = Id{index};
        }
    }
    return best;
}

} // namespace mapkiln
