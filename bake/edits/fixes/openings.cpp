#include "bake/edits/design/nest_edits.h"
#include "bake/edits/fixes/fix_list.h"
#include "bake/edits/fixes/tunnels.h"
#include "bake/paths/doors.h"

namespace mapkiln {

Patch openCell(const FixContext& context) {
    return Patch::painting(context.baked.map().terrain, context.finding.cells, Tile::Open);
}

Patch carveWayIn(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const auto walls = tunnelTo(
        terrain, context.finding.cells, [&](Cell cell) { return context.baked.reach().contains(cell); },
        context.openable());
    // In a world with no open cell there is nowhere to carve to.
    return Patch::painting(terrain, walls.value_or(context.finding.cells), Tile::Open);
}

Patch carveWayOut(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const Regions& regions = context.baked.reach().regions();
    const auto walls = tunnelTo(
        terrain, context.finding.cells, [&](Cell cell) { return regions.at(cell) == regions.largest(); },
        context.openable());
    return walls ? Patch::painting(terrain, *walls, Tile::Open) : Patch{};
}

Patch moveNestToFloor(const FixContext& context) {
    const Map& map = context.baked.map();
    const std::vector<Cell> nests = map.nests();
    const auto number = std::ranges::find(nests, context.finding.cells.front()) - nests.begin();
    return movingNestsToFloor(map, context.baked.reach(), std::array{nestId(static_cast<int>(number))});
}

Patch openBehindDoor(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const Geometry& geometry = terrain.geometry();
    const std::vector<Door> doors = doorsOf(terrain);
    const auto door = std::ranges::find(doors, context.finding.cells, &Door::cells);
    std::vector<Cell> walls;
    for (std::vector<Cell>& side :
         door == doors.end() ? std::vector<std::vector<Cell>>{} : blindSidesOf(terrain, *door)) {
        const Screen screen = geometry.screenOf(side.front());
        const Offset corner = geometry.cellsOf(screen).origin - Cell{};
        std::ranges::transform(side, side.begin(), [&](Cell cell) {
            return Cell{cell.x - corner.dx, cell.y - corner.dy};
        });
        const Terrain alone = terrain.screenAlone(screen);
        const Regions regions(alone);
        const auto isFloor = [&](Cell cell) { return regions.at(cell) == regions.largest(); };
        const auto inward =
            tunnelTo(alone, side, isFloor, context.openable(Borders::StayShut).within(screen));
        if (!inward || inward->empty()) {
            return {};
        }
        std::ranges::transform(*inward, std::back_inserter(walls), [&](Cell cell) { return cell + corner; });
    }
    return Patch::painting(terrain, walls, Tile::Open);
}

Patch matchDoor(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const Geometry& geometry = terrain.geometry();
    const Screen screen = geometry.screenOf(context.finding.cells.front());
    for (const Compass side : kCompassOrder) {
        const auto isDead = [&](Cell cell) {
            return geometry.side(screen, side).contains(cell) && terrain.isWall(cell + stepToward(side));
        };
        if (!std::all_of(context.finding.cells.begin(), context.finding.cells.end(), isDead)) {
            continue;
        }
        std::vector<Cell> walls;
        walls.reserve(context.finding.cells.size());
        for (const Cell cell : context.finding.cells) {
            walls.push_back(*geometry.neighbour(cell, side));
        }
        // The newly opened cells must connect to the rest of their screen.
        Terrain matched = terrain;
        for (const Cell cell : walls) {
            matched.set(cell, Tile::Open);
        }
        const CellRect beyond = geometry.cellsOf(geometry.screenOf(walls.front()));
        const auto inward = tunnelTo(
            matched, walls, [&](Cell cell) { return beyond.contains(cell) && terrain[cell] == Tile::Open; },
            context.openable(Borders::StayShut));
        if (inward) {
            walls.insert(walls.end(), inward->begin(), inward->end());
            return Patch::painting(terrain, walls, Tile::Open);
        }
    }
    return {};
}

} // namespace mapkiln
