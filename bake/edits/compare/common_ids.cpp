#include "bake/edits/compare/common_ids.h"

#include "bake/world/renaming.h"
#include "bake/world/source_ids.h"

namespace mapkiln {

namespace {

/// For each old id, the lasting ids that it may stand for.
template <typename Id>
using Candidates = std::map<Id, std::set<Id>>;

template <typename Id>
const Id& onlyCandidate(const Candidates<Id>& candidates, const Id& id) {
    const auto found = candidates.find(id);
    return found != candidates.end() && found->second.size() == 1 ? *found->second.begin() : id;
}

std::string fileNameIn(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

void addCandidates(const EntityId& id, Candidates<EntityId>& candidates) {
    if (const std::optional<LastingId> lasting = LastingId::parse(id)) {
        candidates[lasting->own].insert(id);
        if (lasting->level) {
            candidates[fileNameIn(lasting->level->text()) + ':' + lasting->own].insert(id);
        }
    }
}

void renameEntities(const Candidates<EntityId>& candidates, Holdings& side) {
    PlacedEntities entities;
    for (auto& [id, entity] : side.entities) {
        const EntityId& lasting = onlyCandidate(candidates, id);
        entities.emplace(side.entities.contains(lasting) || entities.contains(lasting) ? id : lasting,
                         std::move(entity));
    }
    side.entities = std::move(entities);
    std::set<EntityId> removed;
    for (const EntityId& id : side.removed) {
        removed.insert(onlyCandidate(candidates, id));
    }
    side.removed = std::move(removed);
}

} // namespace

bool isOfSource(const EntityId& id) {
    // The rules name an object "Key #5", and a group of tiles "lock 3,4".
    return LastingId::parse(id) || id.name().find(" #") != std::string::npos ||
           id.name().find(',') != std::string::npos;
}

void useCommonIds(const std::vector<Holdings*>& sides) {
    Candidates<LevelId> levels;
    Candidates<EntityId> entities;
    for (const Holdings* side : sides) {
        withLevelsRenamed(*side, [&](const LevelId& level) {
            if (level.kind() != LevelId::Kind::Name) {
                levels[LevelId::named(level.name())].insert(level);
            }
            return level;
        });
        for (const auto& [id, entity] : side->entities) {
            addCandidates(id, entities);
        }
        for (const EntityId& id : side->removed) {
            addCandidates(id, entities);
        }
    }
    for (Holdings* side : sides) {
        *side = withLevelsRenamed(*side, [&](const LevelId& level) { return onlyCandidate(levels, level); });
        renameEntities(entities, *side);
    }
}

} // namespace mapkiln
