#pragma once

#include "bake/review/level_pairs.h"

namespace mapkiln {

using EntityEntry = Entities::value_type;

/// One entity in both versions. It is null in a version that lacks it.
struct EntityPair : PerVersion<const EntityEntry*> {
    /// Whether it came, went, moved or does something else. A new id is no change.
    bool isChanged = true;

    const EntityEntry& latest() const { return after != nullptr ? *after : *before; }
};

/// What is what in two versions of a map: levels, cells and entities. The maps must outlive it.
class Counterparts {
public:
    Counterparts(const Map& before, const Map& after);

    const Map& map(Version version) const { return *maps_[version]; }
    const LevelPairs& levels() const { return levels_; }
    std::span<const EntityPair> entities() const { return entities_; }
    /// The version must have an entity with this id.
    const EntityPair& pairOf(Version version, const EntityId& id) const {
        return entities_[pairOfId_[version].at(id)];
    }

    /// The text, with renamed levels under their later names.
    std::string inLaterNames(Version from, std::string text) const;
    /// What a broken warp's source says that it leads to, without the reason why that is not there.
    std::string brokenEndOf(Version version, const Entity& warp) const;

private:
    PerVersion<const Map*> maps_;
    LevelPairs levels_;
    std::vector<std::pair<std::string, std::string>> renamings_;
    std::vector<EntityPair> entities_;
    PerVersion<std::map<EntityId, std::size_t>> pairOfId_;
};

/// An entity's id without its level's name, as the map's author knows it.
std::string ownIdOf(const EntityEntry& entry, const Map& map);

} // namespace mapkiln
