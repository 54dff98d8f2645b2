#pragma once

#include "bake/map/packing.h"
#include "bake/paths/flood.h"
#include "bake/paths/path_tables.h"

namespace mapkiln {

/// The game's routing from any cell toward one goal. Every call must use the tables last passed to `fitTo`.
class RouteField {
public:
    /// Clears the goal and sizes the buffers for these tables. Aiming and stepping then allocate nothing.
    void fitTo(const PathTables& tables);

    /// Does nothing if the goal is unchanged. `search` is used only when there is no usable L2.
    void aimAt(Cell goal, const PathTables& tables, Flood& search);

    /// The distance as the game computes it, which inside the goal's screen may not be the shortest.
    Steps remaining(Cell from, const PathTables& tables) const;
    /// Nothing at the goal, or where there is no route.
    std::optional<Compass> step(Cell from, const PathTables& tables) const;
    /// The cells that `step` leads through, both ends included. Empty if there is no route.
    std::vector<Cell> walk(Cell from, const PathTables& tables) const;
    /// `step` for every cell of the world, with one search for each edge point rather than for each cell.
    Grid<std::optional<Compass>> allSteps(const PathTables& tables) const;

private:
    /// The part of a route that lies in the current screen.
    struct Leg {
        Steps remaining = kUnreachable;
        LocalCell end;
        std::optional<Compass> crossing;
    };

    Leg legFrom(Cell from, const PathTables& tables) const;

    std::optional<Cell> goal_;
    /// By edge point: the true distance to the goal.
    std::vector<Steps> toGoal_;
};

/// The cells that the game drives through, both ends included. Empty if there is no route.
std::vector<Cell> gameRoute(const PathTables& tables, Cell from, Cell to);

/// Like `gameRoute`, but a true shortest path, found by BFS.
std::vector<Cell> shortestRoute(const Terrain& terrain, Cell from, Cell to);

/// Explains why two cells have no route: one is a wall, or they are cut off from each other.
std::string whyNoRoute(const Terrain& terrain, const Packing& packing, Cell from, Cell to);

} // namespace mapkiln
