#pragma once

#include "bake/map/map.h"
#include "bake/paths/path_tables.h"

namespace mapkiln {

struct Route {
    /// Where the player stands at first and after each step, so a warp's end stands in for the warp. Empty if
    /// there is no route.
    std::vector<Cell> cells;
    /// One for each step.
    std::vector<Compass> directions;
    /// The locks and gates that the route enters, in order, each once.
    std::vector<EntityId> locks = {};

    bool exists() const { return !cells.empty(); }
    bool operator==(const Route&) const = default;
};

struct PlayerRoutes {
    /// The route of the path tables, where those serve the map. Otherwise a shortest route.
    Route driven;
    Route shortest;
    /// The reason, if there is no route.
    std::string whyNone;
};

/// Routes that the map's player can follow. A walker's routes obey warps, ledges and fences, and take every
/// lock and gate to be open. Stepping on a warp counts as reaching the warp's cell.
PlayerRoutes playerRoutes(const Map& map, const PathTables& tables, Cell from, Cell to);

/// Names one warp, ledge or fence that a route by wall cells alone could run into: "the ledge "drop" at 2,1".
std::optional<std::string> obstacleBesidesWalls(const Map& map);

} // namespace mapkiln
