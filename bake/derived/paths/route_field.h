#pragma once

#include "bake/derived/paths/flood.h"
#include "bake/derived/paths/path_tables.h"

namespace mapkiln {

/// The game's routing toward one goal, from any cell. Every call must be given the tables last fitted to.
class RouteField {
public:
    /// Forgets the goal and makes room for these tables. Nothing else here allocates.
    void fitTo(const PathTables& tables);

    /// Does nothing if that is the goal already. The search is used only where there is no L2 to read.
    void aimAt(Cell goal, const PathTables& tables, Flood& search);

    /// The distance as the game reckons it, which inside the goal's screen need not be the shortest.
    Steps remaining(Cell from, const PathTables& tables) const;
    /// Nothing at the goal, or where there is no route.
    std::optional<Compass> step(Cell from, const PathTables& tables) const;

private:
    /// The part of a route that lies in the present screen.
    struct Leg {
        Steps remaining = kNoWay;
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

/// The same for a true shortest way.
std::vector<Cell> shortestRoute(const Terrain& terrain, Cell from, Cell to);

/// For two cells with no route: that one is a wall, or that they are cut off from each other.
std::string whyNoRoute(const Terrain& terrain, Cell from, Cell to);

} // namespace mapkiln
