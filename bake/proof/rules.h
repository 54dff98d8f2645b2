#pragma once

#include "bake/map/condition.h"
#include "bake/map/map.h"

namespace mapkiln {

/// A named entity's place in the order of ids.
using EntityIndex = int;
/// An item's or a flag's place in `DungeonRules::names`.
using NameIndex = int;

/// A step that walls and ledges allow. A lock or a gate may still refuse it.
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
        /// The switch.
        std::optional<EntityIndex> button;
        std::vector<EntityIndex> items;
    };

    /// A lock that holds the start counts as open, and is left out of its cells.
    DungeonRules(const Geometry& geometry, const Entities& entities, Cell start,
                 const SaveAndQuit& saving = {});

    int count() const { return static_cast<int>(entities_.size()); }
    const Entity& operator[](EntityIndex index) const { return entities_[index].second; }
    const EntityId& idOf(EntityIndex index) const { return entities_[index].first; }

    /// The items and flags that any entity gives, needs, changes or tests, sorted.
    const std::vector<std::string>& names() const { return names_; }
    bool isFlag(NameIndex name) const { return isFlag_[name]; }
    /// For an item, a lock or a switch.
    NameIndex nameOf(EntityIndex index) const { return nameOfEntity_[index]; }

    /// A gate's condition, over `names`. Empty for other types.
    std::span<const ConditionTest> conditionOf(EntityIndex index) const { return conditions_[index]; }

    Cell start() const { return start_; }
    bool maySaveAndQuit() const { return maySaveAndQuit_; }
    /// The flags that go off when the player saves and quits.
    const std::vector<NameIndex>& resetByQuitting() const { return resetByQuitting_; }

    const Contents& at(Cell cell) const { return contents_[contentsOfCell_[cell]]; }
    /// The cell's passage, if it is of this type.
    std::optional<EntityIndex> passageAt(Cell cell, EntityType type) const {
        const std::optional<EntityIndex> passage = at(cell).passage;
        return passage && (*this)[*passage].type == type ? passage : std::nullopt;
    }

    /// The cell's lock or gate.
    std::optional<EntityIndex> barrierAt(Cell cell) const {
        const std::optional<EntityIndex> passage = at(cell).passage;
        return passage && isBarrier((*this)[*passage].type) ? passage : std::nullopt;
    }
    /// The gate whose condition a player must meet to go from one cell to the other. Inside a gate, none.
    std::optional<EntityIndex> gateEntered(Cell from, Cell onto) const {
        return at(from).passage == at(onto).passage ? std::nullopt : passageAt(onto, EntityType::Gate);
    }
    /// The switch that acts when a player comes from one cell to the other. On a switch's own cells, none.
    std::optional<EntityIndex> switchPressed(Cell from, Cell onto) const {
        return at(from).button == at(onto).button ? std::nullopt : at(onto).button;
    }

    /// A warp that ends in a wall cannot be stepped on. One that leads out of the map, or lies under a goal,
    /// does not go off.
    std::optional<Move> move(const Terrain& terrain, Cell from, Compass direction) const;

private:
    void readNames(const SaveAndQuit& saving);
    Contents contentsOf(const std::vector<EntityIndex>& entities) const;

    std::vector<std::pair<EntityId, Entity>> entities_;
    std::vector<std::string> names_;
    std::vector<bool> isFlag_;
    std::vector<NameIndex> nameOfEntity_;
    std::vector<std::vector<ConditionTest>> conditions_;
    Cell start_;
    bool maySaveAndQuit_;
    std::vector<NameIndex> resetByQuitting_;
    /// Cells that hold the same entities share one. The first is empty.
    std::vector<Contents> contents_;
    Grid<int> contentsOfCell_;
};

} // namespace mapkiln
