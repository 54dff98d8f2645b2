#include "bake/edits/fixes/dungeon_guard.h"

#include "bake/paths/regions.h"

#include <algorithm>

namespace mapkiln {

namespace {

Regions areasOf(Terrain terrain, const Entities& entities) {
    for (const auto& [id, entity] : entities) {
        for (const Cell cell : entity.controlsPassage() ? entity.cells : std::vector<Cell>{}) {
            terrain.set(cell, Tile::Wall);
        }
    }
    return Regions(terrain);
}

/// Union-find over the parts of a world that are linked when every passage may be passed either way.
class LinkedParts {
public:
    explicit LinkedParts(const Map& map)
        : regions_(map.terrain), sets_(regions_.count()), hasPassage_(regions_.count()) {
        for (const auto& [id, entity] : map.entities) {
            for (const Cell cell : entity.cells) {
                if (map.terrain[cell] == Tile::Wall) {
                    continue;
                }
                if (entity.controlsPassage() && entity.type != EntityType::Warp) {
                    hasPassage_[rootOf(cell)] = true;
                } else if (entity.to() && map.terrain[*entity.to()] == Tile::Open) {
                    link(cell, *entity.to());
                }
            }
        }
    }

    /// Returns false if they were linked already, or if each is linked to a lock or ledge.
    bool link(Cell a, Cell b) {
        const int first = rootOf(a);
        const int second = rootOf(b);
        const bool isHarmless = first != second && !(hasPassage_[first] && hasPassage_[second]);
        const bool hasPassage = hasPassage_[first] || hasPassage_[second];
        sets_.join(first, second);
        hasPassage_[sets_.rootOf(first)] = hasPassage;
        return isHarmless;
    }

private:
    int rootOf(Cell cell) { return sets_.rootOf(static_cast<int>(regions_.at(cell))); }

    Regions regions_;
    UnionFind sets_;
    std::vector<bool> hasPassage_;
};

} // namespace

OptionalLayer protectionAroundEntities(const Map& map, OptionalLayer protection) {
    const Geometry& geometry = map.geometry();
    Grid<bool> isOccupied(geometry.worldSize());
    Grid<bool> isBesidePassage(geometry.worldSize());
    for (const auto& [id, entity] : map.entities) {
        for (const Cell cell : entity.info().affectsPlay ? entity.cells : std::vector<Cell>{}) {
            isOccupied[cell] = isOccupied[entity.to().value_or(cell)] = true;
            for (const Compass direction : kCompassOrder) {
                const Cell beside = geometry.neighbour(cell, direction).value_or(cell);
                isBesidePassage[beside] = isBesidePassage[beside] || entity.controlsPassage();
            }
        }
    }
    for (const Cell cell : geometry.cells()) {
        if (isOccupied[cell] ? map.terrain[cell] == Tile::Open : isBesidePassage[cell]) {
            protection.set(cell, 1, geometry.worldSize());
        }
    }
    return protection;
}

bool keepsPassagesInForce(const Map& map, const Patch& patch) {
    if (!affectsPlay(map.entities)) {
        return true;
    }
    Terrain changed = map.terrain;
    for (const CellChange& change : patch.walls()) {
        changed.set(change.cell, change.newTile());
    }
    const Regions before = areasOf(map.terrain, map.entities);
    const Regions after = areasOf(changed, map.entities);
    LinkedParts parts(map);
    std::map<Regions::Id, Cell> oldCellOfNewArea;
    for (int index = 0; index < before.count(); ++index) {
        std::vector<Cell> kept = before.cellsOf(Regions::Id{index});
        std::erase_if(kept, [&](Cell cell) { return changed[cell] == Tile::Wall; });
        if (kept.empty()) {
            continue;
        }
        const Regions::Id area = after.at(kept.front());
        const auto [other, isAlone] = oldCellOfNewArea.emplace(area, kept.front());
        if (std::ranges::any_of(kept, [&](Cell cell) { return after.at(cell) != area; }) ||
            (!isAlone && !parts.link(other->second, kept.front()))) {
            return false;
        }
    }
    return true;
}

} // namespace mapkiln
