#pragma once

#include "bake/map/entity_clashes.h"
#include "formats/import/rules/warp_ends.h"

namespace mapkiln {

/// Puts the entities that come from a source into its map, under lasting ids. What does not fit goes into
/// `Settings::unread`.
class EntityPlacer {
public:
    EntityPlacer(BareGrid& grid, const std::filesystem::path& file, Map& map);

    /// It is made from the source's own id, so that it stays when other objects come and go.
    std::string idOf(const PlacedObject& object) const;
    /// What the ids of a level's entities begin with.
    std::string prefixOf(std::size_t level) const;

    /// The object's open cells within `bounds`. A door is often drawn over the wall beside it. One that is
    /// all wall keeps its cells, for `check` to find.
    std::vector<Cell> cellsOf(const PlacedObject& object, const CellRect& bounds);

    /// Returns the id that the entity gets.
    EntityId place(const EntityId& wanted, Entity entity, const PlacedObject& object);

    /// `warp` has all its fields but those that `end` gives, and no cells if it lies off its map.
    void placeWarp(const EntityId& wanted, Entity warp, const WarpEnd& end, const PlacedObject& object,
                   const FilePlace& definition);

    [[noreturn]] void refuse(const PlacedObject& object, const EntityId& id, const std::string& cause) const;

private:
    void leaveUnread(const EntityId& id, const Entity& entity, const std::string& why,
                     std::vector<Cell> cells, Unread::Kind kind = Unread::Kind::Unknown);
    void giveUpTakenCells(const EntityId& id, Entity& entity, const PlacedObject& object);

    BareGrid& grid_;
    std::span<const PackedLevel> levels_;
    const std::filesystem::path& file_;
    Map& map_;
    EntityClaims passages_;
    UnusedIds unusedIds_;
    std::size_t count_;
    std::int64_t cellCount_ = 0;
};

} // namespace mapkiln
