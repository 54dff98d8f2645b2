#pragma once

#include "bake/world/sources.h"

namespace mapkiln {

/// The two ids of each entity that the sources give. The id that is shown, such as "Key #5" or "cave.tmx:Key
/// #5", depends on what other levels there are. The lasting id, "maps/cave.tmx::Key #5", does not. An id that
/// is unique in the whole world lasts as "::ID".
class SourceIds {
public:
    explicit SourceIds(const Sources& sources);

    /// Any other entity's id is returned as it is.
    EntityId lasting(const EntityId& shown) const;
    /// Also takes the ids that were shown when a version 2 file was saved. `level` is the one that the entity
    /// stood in, if that is known. An id that fits several levels comes back as a lasting id in the level
    /// "?".
    EntityId shown(const EntityId& kept, const LevelId* level) const;

private:
    Packing packing_;
    std::map<EntityId, EntityId> lastingOf_;
    std::map<EntityId, EntityId> shownOf_;
    /// The shown ids for each id within a level.
    std::multimap<EntityId, EntityId> byOwnId_;
};

struct LastingId {
    /// Nothing if the id is unique in the whole world.
    std::optional<LevelId> level;
    std::string own;

    /// Nothing unless the id is a lasting one.
    static std::optional<LastingId> parse(const EntityId& id);
    EntityId id() const;
};

} // namespace mapkiln
