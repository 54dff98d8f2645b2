#include "bake/checks/level_reach.h"

#include <tuple>

namespace mapkiln {

std::vector<LevelReach> reachOfLevels(const Packing& packing, const Terrain& terrain, const Reach& reach) {
    std::vector<LevelReach> all;
    Regions::Cursor cursor(reach.regions());
    for (const PackedLevel& level : packing.levels()) {
        LevelReach& counts = all.emplace_back();
        for (const Cell cell : level.area.within(terrain.geometry().cells())) {
            if (terrain[cell] == Tile::Open) {
                ++counts.openCells;
                counts.reachableCells += cursor.at(cell) == reach.reachable() ? 1 : 0;
            }
        }
    }
    return all;
}

std::optional<Cell> nearestFloorTo(Cell end, const Map& map, const Reach& reach) {
    constexpr int kFarthest = 64;
    constexpr int kLeastRoom = 6;
    const PackedLevel* level = map.settings.packing.levelAt(end);
    const auto isTaken = [&](Cell cell) {
        return reach.proof() != nullptr && reach.proof()->graph->rules().at(cell).passage;
    };
    std::optional<std::tuple<bool, int, Cell>> best;
    Regions::Cursor cursor(reach.regions());
    for (const Cell cell : CellRect::around(end, kFarthest)
                               .within(level != nullptr ? level->area : map.geometry().cells())
                               .within(map.geometry().cells())) {
        if (map.terrain[cell] == Tile::Wall || isTaken(cell)) {
            continue;
        }
        const Regions::Id region = cursor.at(cell);
        const auto [dx, dy] = cell - end;
        const std::tuple rank(region != reach.reachable() && reach.regions().sizeOf(region) < kLeastRoom,
                              dx * dx + dy * dy, cell);
        best = best ? std::min(*best, rank) : rank;
    }
    return best ? std::optional(std::get<Cell>(*best)) : std::nullopt;
}

} // namespace mapkiln
