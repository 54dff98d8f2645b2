#include "bake/edits/entity_edits.h"

#include "bake/map/entity_clashes.h"

namespace mapkiln {

Patch entityPatch(const Map& map, Entities after) {
    if (findClash(after)) {
        return {};
    }
    const auto isAlike = [](const auto& a, const auto& b) { return a.second == b.second; };
    for (const EntityTypeInfo& info : kNumberedTypes) {
        const bool onlyTrade =
            info.fields.empty() && std::ranges::is_permutation(numbered(map.entities, info.type),
                                                               numbered(after, info.type), isAlike);
        if (onlyTrade || sharedCell(after, info.type)) {
            copyNumbered(map.entities, info.type, after);
        }
    }
    return Patch::between(map.entities, after);
}

Entities withoutCells(Entities entities, const std::function<bool(Cell)>& isRemoved) {
    for (auto& [id, entity] : named(entities)) {
        std::erase_if(entity.cells, isRemoved);
    }
    std::erase_if(entities, [](const auto& entry) { return entry.second.cells.empty(); });
    return entities;
}

Entities withAdded(Entities entities, const Entities& added) {
    EntityClaims claims(entities);
    UnusedIds unused;
    for (const auto& [id, entity] : added) {
        if (const EntityId free = unused.find(entities, id); !claims.add(free, entity)) {
            entities.emplace(free, entity);
        }
    }
    return entities;
}

Patch startingAt(const Map& map, Cell cell) {
    Entities entities = map.entities;
    entities[startId(0)].cell() = cell;
    Settings settings = map.settings;
    settings.guessedStart.reset();
    return Patch::between(map.entities, entities).then(Patch::between(map.settings, settings));
}

} // namespace mapkiln
