#include "bake/world/renaming.h"

#include "bake/world/source_ids.h"

namespace mapkiln {

namespace {

EntityId withLevelRenamed(const EntityId& id, const LevelRenaming& rename) {
    std::optional<LastingId> lasting = LastingId::parse(id);
    if (!lasting || !lasting->level) {
        return id;
    }
    lasting->level = rename(*lasting->level);
    return lasting->id();
}

} // namespace

LevelCells composedCells(LevelCells first, const LevelCells& second) {
    for (const auto& [level, changes] : second) {
        const auto entry = first.try_emplace(level).first;
        entry->second = composedChanges(entry->second, changes);
        if (entry->second.empty()) {
            first.erase(entry);
        }
    }
    return first;
}

LevelCells reversedCells(LevelCells cells) {
    for (auto& [level, changes] : cells) {
        for (CellChange& change : changes) {
            std::swap(change.before, change.after);
        }
    }
    return cells;
}

Holdings withLevelsRenamed(const Holdings& holdings, const LevelRenaming& rename) {
    const auto renamePlace = [&](const Place& place) { return Place{rename(place.level), place.cell}; };
    Holdings renamed;
    for (const MapLayer layer : kMapLayers) {
        for (const auto& [level, changes] : holdings.cells[layer]) {
            renamed.cells[layer] = composedCells(std::move(renamed.cells[layer]), {{rename(level), changes}});
        }
    }
    for (UnusedIds unused; const auto& [id, entity] : holdings.entities) {
        renamed.entities.emplace(unused.find(renamed.entities, withLevelRenamed(id, rename)),
                                 *convertPositions<Place>(entity, renamePlace));
    }
    for (const EntityId& id : holdings.removed) {
        renamed.removed.insert(withLevelRenamed(id, rename));
    }
    for (PlacedWarning warning : holdings.accepted) {
        std::ranges::transform(warning.cells, warning.cells.begin(), renamePlace);
        std::sort(warning.cells.begin(), warning.cells.end());
        renamed.accepted.push_back(std::move(warning));
    }
    return renamed;
}

} // namespace mapkiln
