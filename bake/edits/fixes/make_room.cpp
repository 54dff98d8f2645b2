#include "bake/checks/check_list.h"
#include "bake/edits/fixes/fix_list.h"
#include "bake/edits/fixes/tunnels.h"

namespace mapkiln {

namespace {

/// The walls to open to reach the pocket that gains the most cells per wall. Empty if no pocket is
/// worthwhile.
std::vector<Cell> wallsToBestPocket(const Reach& reach, const Tunnels& tunnels, int needed) {
    std::optional<Cell> best;
    int bestGain = 0;
    for (int index = 0; index < reach.regions().count(); ++index) {
        const Cell first = reach.regions().firstCellOf(Regions::Id{index});
        const int walls = tunnels.reaches(first) ? tunnels.wallCountTo(first) : 0;
        const int gain = std::min(needed, walls + reach.regions().sizeOf(Regions::Id{index}));
        if (walls > 0 && gain > walls && (!best || gain * tunnels.wallCountTo(*best) > bestGain * walls)) {
            best = first;
            bestGain = gain;
        }
    }
    return best ? tunnels.wallsTo(*best) : std::vector<Cell>{};
}

/// The walls nearest the open floor inside one screen, plus any that must be opened to reach them.
std::vector<Cell> wallsToClear(const Terrain& terrain, const Tunnels& tunnels, int needed) {
    const Geometry& geometry = terrain.geometry();
    std::vector<Cell> walls;
    std::optional<Screen> screen;
    for (const Cell cell : tunnels.reached()) {
        if (terrain[cell] == Tile::Open || isOnBorder(geometry, cell)) {
            continue;
        }
        if (!screen) {
            screen = geometry.screenOf(cell);
            walls = tunnels.wallsTo(cell);
        } else if (std::ssize(walls) < needed && geometry.screenOf(cell) == screen) {
            const bool adjoins =
                std::any_of(kCompassOrder.begin(), kCompassOrder.end(), [&](Compass direction) {
                    const Cell next = cell + stepToward(direction);
                    return tunnels.wallCountTo(next) == 0 ||
                           std::find(walls.begin(), walls.end(), next) != walls.end();
                });
            if (adjoins) {
                walls.push_back(cell);
            }
        }
    }
    return walls;
}

} // namespace

Patch makeRoom(const FixContext& context) {
    Map map = context.baked.map();
    for (Reach reach(map); reach.cellCount() < kSpawnRoomCells; reach = Reach(map)) {
        context.progress.throwIfCancelled();
        const int needed = kSpawnRoomCells - reach.cellCount();
        const std::vector<Cell> home = reach.regions().cellsOf(reach.reachable());
        const Tunnels tunnels(map.terrain, home.empty() ? std::vector{map.firstStart()} : home,
                              context.openable());
        std::vector<Cell> walls = wallsToBestPocket(reach, tunnels, needed);
        if (walls.empty()) {
            walls = wallsToClear(map.terrain, tunnels, needed);
        }
        if (walls.empty()) {
            // Protected walls leave too little room.
            return {};
        }
        for (const Cell cell : walls) {
            map.terrain.set(cell, Tile::Open);
        }
    }
    return Patch::between(context.baked.map().terrain, map.terrain);
}

} // namespace mapkiln
