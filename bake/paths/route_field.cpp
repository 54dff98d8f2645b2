#include "bake/paths/route_field.h"

namespace mapkiln {

namespace {

/// The first direction that stays in the screen and leads closer to the row's cell. There must be one.
Compass stepCloser(const ScreenTable::Row& row, LocalCell from, Size screen) {
    const Steps closer = row.to(from) - 1;
    return *std::find_if(kCompassOrder.begin(), kCompassOrder.end(), [&](Compass direction) {
        const Cell next = Cell{from.x, from.y} + stepToward(direction);
        return CellRect{{}, screen}.contains(next) && row.to({next.x, next.y}) == closer;
    });
}

} // namespace

void RouteField::fitTo(const PathTables& tables) {
    goal_.reset();
    toGoal_.resize(tables.edgePointCount());
}

void RouteField::aimAt(Cell goal, const PathTables& tables, Flood& search) {
    if (goal_ == goal) {
        return;
    }
    goal_ = goal;
    std::fill(toGoal_.begin(), toGoal_.end(), kUnreachable);
    if (tables.terrain()[goal] == Tile::Wall) {
        return;
    }
    const WorldTable* l2 = tables.l2();
    if (l2 == nullptr || l2->overflow()) {
        search.run(tables.terrain(), goal);
        for (const EdgePoint& point : tables.edgePoints().all()) {
            toGoal_[point.number] = search.distance(point.cell);
        }
        return;
    }
    const Screen screen = tables.geometry().screenOf(goal);
    const ScreenTable::Row fromGoal = tables.l1(screen).from(tables.geometry().localOf(goal));
    for (const EdgePoint& entry : tables.edgePoints().of(screen)) {
        const Steps lastLeg = fromGoal.to(entry.local);
        for (EdgePointNumber point = 0; point < std::ssize(toGoal_); ++point) {
            toGoal_[point] = std::min(toGoal_[point], l2->distance(entry.number, point) + lastLeg);
        }
    }
}

RouteField::Leg RouteField::legFrom(Cell from, const PathTables& tables) const {
    assert(goal_);
    const Geometry& geometry = tables.geometry();
    const Screen screen = geometry.screenOf(from);
    const LocalCell here = geometry.localOf(from);
    if (from == *goal_) {
        return {0, here, std::nullopt};
    }
    const ScreenTable::Row fromHere = tables.l1(screen).from(here);
    if (screen == geometry.screenOf(*goal_)) {
        const LocalCell goal = geometry.localOf(*goal_);
        if (const Steps direct = fromHere.to(goal); direct != kUnreachable) {
            return {direct, goal, std::nullopt};
        }
    }
    Leg best;
    for (const EdgePoint& door : tables.edgePoints().of(screen)) {
        const Steps cost = fromHere.to(door.local) + 1 + toGoal_[door.partner];
        if (cost < best.remaining) {
            best = {cost, door.local, door.direction};
        }
    }
    return best;
}

Steps RouteField::remaining(Cell from, const PathTables& tables) const {
    return legFrom(from, tables).remaining;
}

std::optional<Compass> RouteField::step(Cell from, const PathTables& tables) const {
    const Geometry& geometry = tables.geometry();
    const Leg leg = legFrom(from, tables);
    if (leg.remaining == kUnreachable || leg.end == geometry.localOf(from)) {
        return leg.crossing;
    }
    return stepCloser(tables.l1(geometry.screenOf(from)).from(leg.end), geometry.localOf(from),
                      geometry.screenSize);
}

std::vector<Cell> RouteField::walk(Cell from, const PathTables& tables) const {
    const Geometry& geometry = tables.geometry();
    if (remaining(from, tables) == kUnreachable) {
        return {};
    }
    std::vector<Cell> cells{from};
    while (cells.back() != *goal_) {
        // A step toward the end of a leg brings no other end closer by more, so the leg is chosen only once.
        const Leg leg = legFrom(cells.back(), tables);
        const ScreenTable::Row fromEnd = tables.l1(geometry.screenOf(cells.back())).from(leg.end);
        while (geometry.localOf(cells.back()) != leg.end) {
            const Compass direction =
                stepCloser(fromEnd, geometry.localOf(cells.back()), geometry.screenSize);
            cells.push_back(cells.back() + stepToward(direction));
        }
        if (leg.crossing) {
            cells.push_back(*geometry.neighbour(cells.back(), *leg.crossing));
        }
    }
    return cells;
}

Grid<std::optional<Compass>> RouteField::allSteps(const PathTables& tables) const {
    const Geometry& geometry = tables.geometry();
    Grid<std::optional<Compass>> steps(geometry.worldSize());
    Grid<Steps> best(geometry.worldSize(), kUnreachable);
    const auto offer = [&](Screen screen, const Leg& leg) {
        const ScreenTable::Row fromEnd = tables.l1(screen).from(leg.end);
        for (const Cell at : CellRect{{}, geometry.screenSize}) {
            const LocalCell local{at.x, at.y};
            const Cell cell = geometry.cellAt(screen, local);
            if (const Steps inside = fromEnd.to(local);
                inside != kUnreachable && inside + leg.remaining < best[cell]) {
                best[cell] = inside + leg.remaining;
                steps[cell] = inside == 0 ? leg.crossing : stepCloser(fromEnd, local, geometry.screenSize);
            }
        }
    };
    // A way inside the goal's screen wins however long it is.
    offer(geometry.screenOf(*goal_), {-kUnreachable, geometry.localOf(*goal_), std::nullopt});
    for (const EdgePoint& door : tables.edgePoints().all()) {
        if (toGoal_[door.partner] < kUnreachable) {
            offer(door.screen, {1 + toGoal_[door.partner], door.local, door.direction});
        }
    }
    return steps;
}

std::vector<Cell> gameRoute(const PathTables& tables, Cell from, Cell to) {
    Flood search(tables.geometry());
    RouteField field;
    field.fitTo(tables);
    field.aimAt(to, tables, search);
    return field.walk(from, tables);
}

std::vector<Cell> shortestRoute(const Terrain& terrain, Cell from, Cell to) {
    if (terrain[to] == Tile::Wall && from != to) {
        return {};
    }
    Flood search(terrain.geometry());
    search.runToward(terrain, to);
    return search.pathFrom(terrain, from);
}

std::string whyNoRoute(const Terrain& terrain, const Packing& packing, Cell from, Cell to) {
    if (terrain.isWall(from) || terrain.isWall(to)) {
        return packing.nameOf(terrain.isWall(to) ? to : from) + " is a wall";
    }
    return packing.nameOf(to) + " is cut off from " + packing.nameOf(from);
}

} // namespace mapkiln
