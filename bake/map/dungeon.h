#pragma once

#include "bake/base/coordinates.h"

#include <functional>
#include <map>
#include <vector>

namespace mapkiln {

/// A key that another tool added to the map file, and its value as JSON text. It is saved unchanged.
using ForeignKey = std::pair<std::string, std::string>;

/// Returns a cell's position after an edit that moves cells, or nothing if the cell was removed.
using CellMove = std::function<std::optional<Cell>(Cell)>;

enum class DungeonType : std::uint8_t { Goal, Marker, Item, Lock, Warp, Ledge, Note };

struct DungeonTypeInfo {
    std::string_view name;
    DungeonType type;
    /// Whether it decides who may pass. No cell has two such entities.
    bool isGate;
};

inline constexpr std::array<DungeonTypeInfo, 7> kDungeonTypes{{{"goal", DungeonType::Goal, false},
                                                               {"marker", DungeonType::Marker, false},
                                                               {"item", DungeonType::Item, false},
                                                               {"lock", DungeonType::Lock, true},
                                                               {"warp", DungeonType::Warp, true},
                                                               {"ledge", DungeonType::Ledge, true},
                                                               {"note", DungeonType::Note, false}}};

constexpr std::string_view toString(DungeonType type) {
    return kDungeonTypes[static_cast<std::size_t>(type)].name;
}

/// Something that a walker's world may hold any number of. Fields that its type does not use keep their
/// defaults.
struct DungeonEntity {
    DungeonType type = DungeonType::Marker;
    /// In reading order, and never empty.
    std::vector<Cell> cells = {};
    /// The name of what an item gives or a lock needs.
    std::string item = {};
    /// Whether opening a lock uses the item up.
    bool spends = false;
    /// Where a warp ends. Empty if it leads out of the map.
    std::optional<Cell> to = {};
    Compass toward = Compass::South;
    std::string text = {};
    std::vector<ForeignKey> foreignKeys = {};

    bool isGate() const { return kDungeonTypes[static_cast<std::size_t>(type)].isGate; }
    bool covers(Cell cell) const;
    /// Puts the cells in reading order, and removes repeats.
    void sortCells();

    bool operator==(const DungeonEntity&) const = default;
};

/// Text that the designer chooses.
using DungeonId = std::string;

/// A map's goals, markers, items, locks, warps, ledges and notes.
using Dungeon = std::map<DungeonId, DungeonEntity>;

/// Two entities that cannot be in one map: gates that share a cell, or a warp and the lock that it ends in.
struct DungeonClash {
    DungeonId first;
    DungeonId second;
    Cell cell;
    bool endsInLock = false;
};

/// The cells that gates stand on and warps end on, for adding entities one at a time.
class GateCells {
public:
    /// The dungeon must have no clash.
    explicit GateCells(const Dungeon& dungeon = {});

    /// Whether the entity could have this cell.
    bool hasRoom(Cell cell, const DungeonEntity& entity) const;
    /// If the entity would clash, adds nothing and returns the clash.
    std::optional<DungeonClash> add(const DungeonId& id, const DungeonEntity& entity);

private:
    std::map<Cell, std::pair<DungeonId, DungeonType>> gates_;
    std::map<Cell, DungeonId> warpEnds_;
};

std::optional<DungeonClash> findClash(const Dungeon& dungeon);
/// `place` is the clash's cell as the user knows it.
std::string describe(const DungeonClash& clash, const Dungeon& dungeon, const std::string& place);

/// `the lock "west door"`.
std::string titleOf(const DungeonId& id, const DungeonEntity& entity);
/// "lock at 3,4, spends key".
std::string toString(const DungeonEntity& entity);

/// Whether anything but notes is placed.
bool affectsPlay(const Dungeon& dungeon);
/// Whether a cell holds an entity other than a note, or a warp's end.
bool occupies(const Dungeon& dungeon, Cell cell);

/// `wanted` if it is free, or else its stem with the first free number, as in "key-2".
DungeonId unusedId(const Dungeon& dungeon, const DungeonId& wanted);

/// Moves every cell and warp's end. An entity goes when all its cells do, and a warp when its end does.
Dungeon movedDungeon(const Dungeon& dungeon, const CellMove& moved);

} // namespace mapkiln
