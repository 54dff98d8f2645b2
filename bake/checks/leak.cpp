#include "bake/base/wording.h"
#include "bake/checks/check_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::set<Cell> cellsOfWarps(const Map& map) {
    std::set<Cell> cells;
    for (const auto& [id, entity] : named(map.entities)) {
        if (entity.type == EntityType::Warp && !entity.isAnywhere()) {
            cells.insert(entity.cells.begin(), entity.cells.end());
        }
    }
    return cells;
}

void reportLeakIn(const PackedLevel& level, const std::set<Cell>& warps, const CheckContext& context,
                  Report& report) {
    const Terrain& terrain = context.map.terrain;
    const auto isUndrawn = [&](Cell cell) {
        return (*level.undrawn)[Cell{} + (cell - level.area.origin)] != 0;
    };
    Regions::Cursor cursor(context.reach.regions());
    std::vector<Cell> cells;
    bool reachesArt = false;
    for (const Cell cell : level.area.within(terrain.geometry().cells())) {
        if (terrain[cell] == Tile::Open && cursor.at(cell) == context.reach.reachable()) {
            reachesArt = reachesArt || !isUndrawn(cell);
            if (isUndrawn(cell) && !warps.contains(cell)) {
                cells.push_back(cell);
            }
        }
    }
    if (cells.empty()) {
        return;
    }
    // The gap in the walls is where a step leads from the drawn floor onto nothing.
    const auto gap = std::ranges::find_if(cells, [&](Cell cell) {
        return std::ranges::any_of(kCompassOrder, [&](Compass side) {
            const std::optional<Cell> from = terrain.crossingInto(cell, side);
            return from && level.area.contains(*from) && !isUndrawn(*from) && context.reach.contains(*from);
        });
    });
    const Cell first = gap != cells.end() ? *gap : cells.front();
    std::string message = fmt::format(
        "At {} the player can {} nothing is drawn, and reach {} like it.", context.map.nameOf(first),
        reachesArt ? "walk onto a cell where" : "arrive where", counted(cells.size() - 1, "more cell"));
    if (cells.size() == 1) {
        message = fmt::format("At {} the player can stand on a cell where nothing is drawn.",
                              context.map.nameOf(first));
    }
    report.add(Severity::Warning, std::move(message), std::move(cells)).origin = first;
}

} // namespace

void checkLeak(const CheckContext& context, Report& report) {
    const std::span<const PackedLevel> levels = context.map.settings.packing.levels();
    if (std::ranges::none_of(levels, [](const PackedLevel& level) { return level.undrawn != nullptr; }) ||
        context.map.isStartGuessed()) {
        return;
    }
    const std::set<Cell> warps = cellsOfWarps(context.map);
    for (const PackedLevel& level : levels) {
        if (level.undrawn) {
            reportLeakIn(level, warps, context, report);
        }
    }
}

} // namespace mapkiln
