#include "bake/edits/dungeon_edits.h"

namespace mapkiln {

Patch dungeonPatch(const Map& map, const Dungeon& after) {
    return findClash(after) ? Patch{} : Patch::between(map.dungeon, after);
}

Dungeon withoutCells(Dungeon dungeon, const std::function<bool(Cell)>& isRemoved) {
    for (auto& [id, entity] : dungeon) {
        std::erase_if(entity.cells, isRemoved);
    }
    std::erase_if(dungeon, [](const auto& entry) { return entry.second.cells.empty(); });
    return dungeon;
}

Dungeon withAdded(Dungeon dungeon, const Dungeon& added) {
    GateCells gates(dungeon);
    for (const auto& [id, entity] : added) {
        if (const DungeonId free = unusedId(dungeon, id); !gates.add(free, entity)) {
            dungeon.emplace(free, entity);
        }
    }
    return dungeon;
}

} // namespace mapkiln
