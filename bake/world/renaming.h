#pragma once

#include "bake/map/holdings.h"

namespace mapkiln {

using LevelRenaming = std::function<LevelId(const LevelId&)>;

/// Gives each level's holdings to the level that `rename` returns. Where two levels become one and both have
/// a value for a cell, the later in order wins.
Holdings withLevelsRenamed(const Holdings& holdings, const LevelRenaming& rename);

/// The first changes and then the second, level by level.
LevelCells composedCells(LevelCells first, const LevelCells& second);
LevelCells reversedCells(LevelCells cells);

/// Calls `visit` with each of the entity's cells, and with its end if it has one.
template <typename Visit>
void forEachPlace(const PlacedEntity& entity, const Visit& visit) {
    std::for_each(entity.cells.begin(), entity.cells.end(), visit);
    if (const std::optional<Place> end = entity.to()) {
        visit(*end);
    }
}

} // namespace mapkiln
