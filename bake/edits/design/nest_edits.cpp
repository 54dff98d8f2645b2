#include "bake/edits/design/nest_edits.h"

#include "bake/base/cell_search.h"
#include "bake/edits/design/even_spread.h"
#include "bake/map/copies.h"
#include "bake/map/spares.h"

#include <set>

namespace mapkiln {

namespace {

/// A cell stands for itself and its mirror images, which is all that a symmetrical set of nests takes up.
Cell firstMirrorImage(const Copies& copies, Cell cell) {
    Cell first = cell;
    for (const Reflection& reflect : copies.bySymmetry(cell)) {
        first = std::min(first, reflect(cell));
    }
    return first;
}

/// One nest of each set, in the order given.
std::vector<EntityId> onePerSet(const Map& map, const Copies& copies, std::span<const EntityId> nests) {
    std::set<Cell> seen;
    std::vector<EntityId> kept;
    std::ranges::copy_if(nests, std::back_inserter(kept), [&](const EntityId& id) {
        return seen.insert(firstMirrorImage(copies, map.entities.at(id).cell())).second;
    });
    return kept;
}

/// Decides where a nest may go.
class NestSites {
public:
    NestSites(const Map& map, const Reach& reach, const Copies& copies)
        : map_(map), reach_(reach), copies_(copies),
          needsReach_(2 * reach.cellCount() > reach.regions().openCells()) {
        for (const auto& [id, entity] : numbered(map.entities)) {
            take(entity.cell());
        }
    }

    void take(Cell cell) { taken_.insert(firstMirrorImage(copies_, cell)); }
    void giveUp(Cell cell) { taken_.erase(firstMirrorImage(copies_, cell)); }

    /// A nest in a doorway would choke it.
    bool isFloor(Cell cell) const {
        const Geometry& geometry = map_.geometry();
        return !geometry.cellsOf(geometry.screenOf(cell)).isRim(cell) &&
               (!needsReach_ || reach_.contains(cell)) &&
               std::ranges::all_of(copies_.bySymmetry(cell), [&](const Reflection& reflect) {
                   return map_.terrain[reflect(cell)] == Tile::Open;
               });
    }
    bool isFree(Cell cell) const {
        return isFloor(cell) && !taken_.contains(firstMirrorImage(copies_, cell));
    }

private:
    const Map& map_;
    const Reach& reach_;
    const Copies& copies_;
    bool needsReach_;
    std::set<Cell> taken_;
};

/// Breadth-first search through walls and floor alike.
std::optional<Cell> nearestFreeSite(const Geometry& geometry, const NestSites& sites, Cell from) {
    Grid<bool> isSeen(geometry.worldSize());
    CellSearch search;
    for (search.restartAt(from); !search.isDone();) {
        if (sites.isFree(search.next())) {
            return search.next();
        }
        search.expandNext([&](Cell cell, Compass side) { return geometry.neighbour(cell, side); },
                          [&](Cell /*from*/, Cell onto) {
                              const bool isNew = !isSeen[onto];
                              isSeen[onto] = true;
                              return isNew;
                          });
    }
    return std::nullopt;
}

/// Whether the map has the piece's walls and nests, with the piece's corner at `origin`.
bool standsAt(const Map& map, const std::set<Cell>& nests, const Piece& piece, Cell origin) {
    const auto inMap = [&](Cell at) {
        return map.geometry().locate(origin + (at - Cell{})).value_or(Cell{-1, -1});
    };
    if (!std::ranges::all_of(piece.nests, [&](Cell at) { return nests.contains(inMap(at)); })) {
        return false;
    }
    for (const Cell at : piece.values.cells()) {
        if (piece.values[at] &&
            (*piece.values[at])[MapLayer::Walls] != map.valueAt(MapLayer::Walls, inMap(at))) {
            return false;
        }
    }
    return true;
}

/// The nests that stand in a copy of the piece, however it is turned or flipped.
std::set<Cell> nestsInCopiesOf(const Map& map, Piece piece) {
    const std::vector<Cell> list = map.nests();
    const std::set<Cell> nests(list.begin(), list.end());
    std::set<Cell> found;
    constexpr int kOrientations = 8;
    for (int turns = 1; turns <= kOrientations; ++turns) {
        for (const Cell nest : nests) {
            if (const Cell origin = nest + (Cell{} - piece.nests.front());
                standsAt(map, nests, piece, origin)) {
                for (const Cell at : piece.nests) {
                    found.insert(map.geometry().wrap(origin + (at - Cell{})));
                }
            }
        }
        piece = turned(piece, turns == kOrientations / 2 ? Turn::FlipAcross : Turn::Clockwise);
    }
    return found;
}

} // namespace

Patch movingNestsToFloor(const Map& map, const Reach& reach, std::span<const EntityId> nests) {
    const Copies copies(map);
    NestSites sites(map, reach, copies);
    std::vector<EntityId> buried;
    std::ranges::copy_if(nests, std::back_inserter(buried),
                         [&](const EntityId& id) { return map.terrain.isWall(map.entities.at(id).cell()); });
    Entities after = map.entities;
    for (const EntityId& id : onePerSet(map, copies, buried)) {
        if (const std::optional<Cell> site = nearestFreeSite(map.geometry(), sites, after.at(id).cell())) {
            sites.take(*site);
            after.at(id).cell() = *site;
        }
    }
    return Patch::between(map.entities, after);
}

Patch spreadingNests(const Map& map, const Reach& reach, std::span<const EntityId> nests,
                     std::span<const Cell> area) {
    const Copies copies(map);
    const std::set<Cell> inArea(area.begin(), area.end());
    std::vector<EntityId> movers(nests.begin(), nests.end());
    std::stable_partition(movers.begin(), movers.end(),
                          [&](const EntityId& id) { return inArea.contains(map.entities.at(id).cell()); });
    movers = onePerSet(map, copies, movers);
    NestSites sites(map, reach, copies);
    for (const EntityId& id : movers) {
        sites.giveUp(map.entities.at(id).cell());
    }
    // Where the area is its own mirror image, only one side of it is shared out.
    std::set<Cell> seen;
    std::vector<Cell> free;
    std::vector<Cell> fixed;
    for (const Cell cell : inArea) {
        if (sites.isFloor(cell) && seen.insert(firstMirrorImage(copies, cell)).second) {
            (sites.isFree(cell) ? free : fixed).push_back(cell);
        }
    }
    if (movers.empty() || free.size() < movers.size()) {
        return {};
    }
    Entities after = map.entities;
    for (const Cell site : spreadEvenly(map.terrain, free, fixed, movers.size())) {
        const auto nearest = std::ranges::min_element(movers, {}, [&](const EntityId& id) {
            return map.geometry().manhattan(map.entities.at(id).cell(), site);
        });
        after.at(*nearest).cell() = site;
        movers.erase(nearest);
    }
    return Patch::between(map.entities, after);
}

Patch pastingNests(const Map& map, const Piece& piece) {
    if (piece.nests.empty() || !map.profile.hasSwarm) {
        return {};
    }
    const Geometry& geometry = map.geometry();
    const Copies copies(map);
    // A spare nest has no copies to bring to the other sides.
    const std::vector<EntityId> spares = unmatched(map, EntityType::Nest);
    std::map<Cell, Cell> wanted;
    for (const Cell at : piece.nests) {
        if (const std::optional<Cell> cell = geometry.locate(piece.origin + (at - Cell{}))) {
            wanted.emplace(firstMirrorImage(copies, *cell), *cell);
        }
    }
    std::vector<EntityId> donors;
    std::set<Cell> served;
    for (const auto& [id, nest] : numbered(map.entities, EntityType::Nest)) {
        if (const Cell first = firstMirrorImage(copies, nest.cell()); wanted.contains(first)) {
            served.insert(first);
        } else if (!std::ranges::binary_search(spares, id)) {
            donors.push_back(id);
        }
    }
    const std::set<Cell> inCopies = nestsInCopiesOf(map, piece);
    const auto cellOf = [&](const EntityId& id) { return map.entities.at(id).cell(); };
    Entities after = map.entities;
    for (const auto& entry : wanted) {
        if (served.contains(entry.first) || donors.empty()) {
            continue;
        }
        const EntityId donor = std::ranges::min(donors, {}, [&](const EntityId& id) {
            return std::tuple(!piece.covers(geometry, cellOf(id)), inCopies.contains(cellOf(id)),
                              geometry.manhattan(cellOf(id), entry.second));
        });
        after.at(donor).cell() = entry.second;
        std::erase_if(donors, [&](const EntityId& id) {
            return firstMirrorImage(copies, cellOf(id)) == firstMirrorImage(copies, cellOf(donor));
        });
    }
    return Patch::between(map.entities, after);
}

} // namespace mapkiln
