#include "bake/baker/player_routes.h"

#include "bake/base/cell_search.h"
#include "bake/paths/route_field.h"
#include "bake/proof/one_way_cells.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// For cells that are each a neighbour of the cell before.
Route routeThrough(std::vector<Cell> cells, const Geometry& geometry) {
    Route route{std::move(cells), {}};
    for (std::size_t step = 1; step < route.cells.size(); ++step) {
        route.directions.push_back(*std::ranges::find_if(kCompassOrder, [&](Compass direction) {
            return geometry.neighbour(route.cells[step - 1], direction) == route.cells[step];
        }));
    }
    return route;
}

/// Breadth-first search by the rules of play.
Route shortestWalk(const Terrain& terrain, const DungeonRules& rules, Cell from, Cell to) {
    struct Arrival {
        Cell from;
        Compass direction = Compass::North;
    };
    Grid<std::optional<Arrival>> arrivals(terrain.geometry().worldSize());
    arrivals[from] = Arrival{from};
    Compass lastDirection = Compass::North;
    const auto step = [&](Cell cell, Compass direction) -> std::optional<Cell> {
        lastDirection = direction;
        const std::optional<Move> move = rules.move(terrain, cell, direction);
        if (move && move->onto == to) {
            return to;
        }
        const bool leavesMap = move && !move->warps && carriesOff(rules, move->onto);
        return move && !leavesMap ? std::optional(move->end) : std::nullopt;
    };
    const auto enter = [&](Cell cell, Cell end) {
        const bool isNew = !arrivals[end];
        if (isNew) {
            arrivals[end] = Arrival{cell, lastDirection};
        }
        return isNew;
    };
    CellSearch search;
    for (search.restartAt(from); !arrivals[to] && !search.isDone();) {
        search.expandNext(step, enter);
    }
    if (!arrivals[to]) {
        return {};
    }
    Route route{{to}, {}};
    for (Cell cell = to; cell != from; cell = arrivals[cell]->from) {
        route.cells.push_back(arrivals[cell]->from);
        route.directions.push_back(arrivals[cell]->direction);
    }
    std::ranges::reverse(route.cells);
    std::ranges::reverse(route.directions);
    return route;
}

void listLocks(Route& route, const DungeonRules& rules) {
    std::vector<bool> isListed(rules.count());
    for (std::size_t step = 1; step < route.cells.size(); ++step) {
        if (const auto lock = rules.barrierAt(route.cells[step]); lock && !isListed[*lock]) {
            isListed[*lock] = true;
            route.locks.push_back(rules.idOf(*lock));
        }
    }
}

} // namespace

PlayerRoutes playerRoutes(const Map& map, const PathTables& tables, Cell from, Cell to) {
    const Geometry& geometry = map.geometry();
    PlayerRoutes routes;
    if (map.profile.player != Player::Walker) {
        routes.driven = routeThrough(gameRoute(tables, from, to), geometry);
        routes.shortest = routeThrough(shortestRoute(map.terrain, from, to), geometry);
    } else if (map.terrain.isOpen(from) && map.terrain.isOpen(to)) {
        const DungeonRules rules(geometry, map.entities, map.firstStart());
        routes.driven = routes.shortest = shortestWalk(map.terrain, rules, from, to);
        if (!obstacleBesidesWalls(map)) {
            Route byTables = routeThrough(gameRoute(tables, from, to), geometry);
            if (geometry.hasScreens() || byTables.cells.size() == routes.shortest.cells.size()) {
                routes.driven = std::move(byTables);
            }
        }
        listLocks(routes.driven, rules);
        listLocks(routes.shortest, rules);
    }
    routes.whyNone = routes.driven.exists() ? "" : whyNoRoute(map.terrain, map.settings.packing, from, to);
    return routes;
}

std::optional<std::string> obstacleBesidesWalls(const Map& map) {
    if (map.profile.player != Player::Walker) {
        return std::nullopt;
    }
    const DungeonRules rules(map.geometry(), map.entities, map.firstStart());
    for (EntityIndex index = 0; index < rules.count(); ++index) {
        for (const Cell cell : rules[index].cells) {
            if (rules.at(cell).passage == index && map.terrain.isOpen(cell) && isOneWay(rules, cell)) {
                return fmt::format("the {} \"{}\" at {}", toString(rules[index].type),
                                   rules.idOf(index).name(), map.nameOf(cell));
            }
        }
    }
    if (map.terrain.hasBarredExits()) {
        return "the one-sided cells";
    }
    for (const auto& [cell, side] : exposedFences(map.terrain, map.geometry().cells())) {
        if (map.terrain.isOpen(cell) && map.terrain.isOpen(cell + stepToward(side))) {
            return fmt::format("the fence {} of {}", toString(side), map.nameOf(cell));
        }
    }
    return std::nullopt;
}

} // namespace mapkiln
