#pragma once

#include "bake/map/condition.h"
#include "bake/map/map.h"
#include "bake/proof/step.h"

namespace mapkiln {

/// An item's or a flag's place in `DungeonRules::names`.
using NameIndex = int;

/// A step that walls and ledges allow. A lock or a gate may still refuse it.
struct Move {
    Cell onto;
    /// Where the step ends: another cell only if a warp goes off.
    Cell end;
    bool warps = false;
    /// Whether an optional warp puts the player on `onto`. Landing on a warp does not set it off.
    bool lands = false;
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

    /// A lock that holds a start counts as open, and is left out of its cells.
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
    /// A broken one cannot be stepped on either. An optional warp that has no open end is no move.
    std::optional<Move> move(const Terrain& terrain, Cell from, Step step) const;

    /// Whether a player on the cell may take this optional warp.
    bool offers(EntityIndex warp, Cell cell) const;

    /// Calls `visit` with the step for each optional warp that can be taken from the cell.
    template <typename Visit>
    void forEachOptionalWarp(Cell cell, const Visit& visit) const {
        if (!optionalWarps_.values().empty()) {
            for (const EntityIndex warp : optionalWarps_[blockOf(cell)]) {
                if (offers(warp, cell)) {
                    visit(Step::by(warp));
                }
            }
        }
    }

    /// Calls `visit` with each step from the cell that is not straight, and that `move` may allow.
    template <typename Visit>
    void forEachOtherStep(Cell cell, const Visit& visit) const {
        for (std::size_t nth = 0; hasDiagonals_ && nth < kCompassOrder.size(); ++nth) {
            visit(Step::diagonal(kCompassOrder[nth]));
        }
        forEachOptionalWarp(cell, visit);
    }

    /// The same with the straight steps, which come first.
    template <typename Visit>
    void forEachStep(Cell cell, const Visit& visit) const {
        for (const Compass direction : kCompassOrder) {
            visit(Step(direction));
        }
        forEachOtherStep(cell, visit);
    }

private:
    static constexpr int kBlockSide = 16;
    static Cell blockOf(Cell cell) { return {cell.x / kBlockSide, cell.y / kBlockSide}; }

    void addOptionalWarp(EntityIndex warp, Size world);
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
    /// Those that reach into each block of cells. Empty if the map has none.
    Grid<std::vector<EntityIndex>> optionalWarps_;
    bool hasDiagonals_;
};

} // namespace mapkiln
