#pragma once

#include "bake/base/coordinates.h"

#include <map>
#include <span>
#include <vector>

namespace mapkiln {

enum class EntityKind : std::uint8_t { Start, Nest };

/// What all entities of one kind have in common.
struct EntityTraits {
    std::string_view name;
    bool hasFacing;
    /// Whether two of this kind may stand on one cell.
    bool mayShareCell;
};

inline constexpr std::array kEntityKinds{EntityKind::Start, EntityKind::Nest};
const EntityTraits& traitsOf(EntityKind kind);

/// Identifies an entity for as long as it exists. The game uses the same numbers for its starts and nests.
struct EntityId {
    EntityKind kind = EntityKind::Start;
    int number = 0;

    bool operator==(const EntityId&) const = default;
    std::strong_ordering operator<=>(const EntityId& other) const {
        return kind != other.kind ? kind <=> other.kind : number <=> other.number;
    }
};

/// "start 0".
std::string toString(EntityId id);

/// Something placed on a cell.
struct Entity {
    Cell cell;
    Compass facing = Compass::East;

    bool operator==(const Entity&) const = default;
};

/// A map's entities, ordered by kind and then by number.
class Entities {
public:
    auto begin() const { return byId_.begin(); }
    auto end() const { return byId_.end(); }

    /// The entity must exist.
    const Entity& operator[](EntityId id) const { return byId_.at(id); }
    Entity& operator[](EntityId id) { return byId_.at(id); }
    std::optional<Entity> find(EntityId id) const;
    /// Adds or changes an entity, or removes it if `entity` is empty.
    void set(EntityId id, std::optional<Entity> entity);

    std::vector<Entity> ofKind(EntityKind kind) const;
    std::vector<Cell> cellsOf(EntityKind kind) const;
    /// Replaces all entities of a kind, numbering the new ones from 0.
    void assign(EntityKind kind, std::span<const Entity> entities);
    void assign(EntityKind kind, std::span<const Cell> cells);

    bool anyAt(Cell cell) const;
    /// A cell that holds two entities of a kind that may not share one, if there is such a cell.
    std::optional<Cell> sharedCell(EntityKind kind) const;

    bool operator==(const Entities&) const = default;

private:
    std::map<EntityId, Entity> byId_;
};

constexpr EntityId startId(int number) {
    return {EntityKind::Start, number};
}

constexpr EntityId nestId(int number) {
    return {EntityKind::Nest, number};
}

} // namespace mapkiln
