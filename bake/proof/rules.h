#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// A named entity's place in the order of ids.
using EntityIndex = int;
/// An item name's place in `DungeonRules::itemNames`.
using ItemIndex = int;

/// A step that walls and ledges allow. A lock may still refuse it.
struct Move {
    Cell onto;
    /// Where the step ends: another cell only if a warp goes off.
    Cell end;
    bool warps = false;
};

/// A map's entities arranged by cell, and the rules of play that need no inventory.
class DungeonRules {
public:
    /// What one cell holds.
    struct Contents {
        std::optional<EntityIndex> passage;
        std::optional<EntityIndex> goal;
        std::vector<EntityIndex> items;
    };

    /// A lock that holds the start counts as open, and is left out of its cells.
    DungeonRules(const Geometry& geometry, const Entities& entities, Cell start);

    int count() const { return static_cast<int>(entities_.size()); }
    const Entity& operator[](EntityIndex index) const { return entities_[index].second; }
    const EntityId& idOf(EntityIndex index) const { return entities_[index].first; }

    /// What any item gives or any lock needs, sorted.
    const std::vector<std::string>& itemNames() const { return itemNames_; }
    /// For an item or a lock.
    ItemIndex itemOf(EntityIndex index) const { return itemOfEntity_[index]; }

    const Contents& at(Cell cell) const { return contents_[contentsOfCell_[cell]]; }
    /// The cell's passage, if it is of this type.
    std::optional<EntityIndex> passageAt(Cell cell, EntityType type) const {
        const std::optional<EntityIndex> passage = at(cell).passage;
        return passage && (*this)[*passage].type == type ? passage : std::nullopt;
    }

    /// A warp that ends in a wall cannot be stepped on. One that leads out of the map, or lies under a goal,
    /// does not go off.
    std::optional<Move> move(const Terrain& terrain, Cell from, Compass direction) const;

private:
    Contents contentsOf(const std::vector<EntityIndex>& entities) const;

    std::vector<std::pair<EntityId, Entity>> entities_;
    std::vector<std::string> itemNames_;
    std::vector<ItemIndex> itemOfEntity_;
    /// Cells that hold the same entities share one. The first is empty.
    std::vector<Contents> contents_;
    Grid<int> contentsOfCell_;
};

} // namespace mapkiln
