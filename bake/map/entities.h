#pragma once

#include "bake/map/entity.h"

#include <limits>
#include <map>
#include <tuple>

namespace mapkiln {

/// Identifies an entity for as long as it exists: by a name that the designer chooses, or else by its type
/// and the number that the game knows it by. No name equals a numbered id, even the name "start 0".
class EntityId {
public:
    EntityId() = default;
    EntityId(std::string name) : name_(std::move(name)) {}
    EntityId(const char* name) : name_(name) {}
    EntityId(EntityType type, int number) : isNamed_(false), type_(type), number_(number) {}

    bool isNamed() const { return isNamed_; }
    /// Empty for a numbered id.
    const std::string& name() const { return name_; }
    /// For a numbered id.
    EntityType type() const { return type_; }
    int number() const { return number_; }

    /// Numbered ids come first, by type and then by number.
    std::strong_ordering operator<=>(const EntityId& other) const {
        return std::tie(isNamed_, type_, number_, name_) <=>
               std::tie(other.isNamed_, other.type_, other.number_, other.name_);
    }
    bool operator==(const EntityId&) const = default;

private:
    bool isNamed_ = true;
    EntityType type_ = {};
    int number_ = 0;
    std::string name_;
};

inline EntityId startId(int number) {
    return {EntityType::Start, number};
}

inline EntityId nestId(int number) {
    return {EntityType::Nest, number};
}

/// A warp whose cells have different ends is several entities. Their ids are the warp's with " +OFFSET" after
/// it.
EntityId partOfStrip(const EntityId& strip, int offset);
/// The inverse of `partOfStrip`. Any other id is returned as it is.
EntityId wholeOf(const EntityId& part);

/// The name, or "start 0".
std::string toString(const EntityId& id);
/// `the lock "west door"`.
std::string titleOf(const EntityId& id, EntityType type);

template <typename Position>
using BasicEntities = std::map<EntityId, BasicEntity<Position>>;
using Entities = BasicEntities<Cell>;

/// Consecutive entries of a collection.
template <typename Iterator>
struct EntityRange {
    Iterator first;
    Iterator last;

    Iterator begin() const { return first; }
    Iterator end() const { return last; }
    bool empty() const { return first == last; }
    std::size_t size() const { return std::distance(first, last); }
    bool operator==(const EntityRange& other) const {
        return std::equal(first, last, other.first, other.last);
    }
};

// Each of these three finds its range in logarithmic time.

/// The entities that the designer has placed.
template <typename Collection>
auto named(Collection& entities) {
    return EntityRange<decltype(entities.end())>{entities.lower_bound(EntityId()), entities.end()};
}

/// The starts and nests.
template <typename Collection>
auto numbered(Collection& entities) {
    return EntityRange<decltype(entities.end())>{entities.begin(), entities.lower_bound(EntityId())};
}

template <typename Collection>
auto numbered(Collection& entities, EntityType type) {
    return EntityRange<decltype(entities.end())>{
        entities.lower_bound({type, 0}), entities.upper_bound({type, std::numeric_limits<int>::max()})};
}

template <typename Position>
std::optional<BasicEntity<Position>> findEntity(const BasicEntities<Position>& entities, const EntityId& id) {
    const auto found = entities.find(id);
    return found == entities.end() ? std::nullopt : std::optional(found->second);
}

/// Adds or changes an entity, or removes it if `entity` is empty.
template <typename Position>
void setEntity(BasicEntities<Position>& entities, const EntityId& id,
               const std::optional<BasicEntity<Position>>& entity) {
    if (entity) {
        entities.insert_or_assign(id, *entity);
    } else {
        entities.erase(id);
    }
}

/// Gives `entities` the entities of a numbered type that `source` has, in place of its own.
template <typename Position>
void copyNumbered(const BasicEntities<Position>& source, EntityType type, BasicEntities<Position>& entities) {
    const auto old = numbered(entities, type);
    entities.erase(old.begin(), old.end());
    const auto wanted = numbered(source, type);
    entities.insert(wanted.begin(), wanted.end());
}

/// Converts each entity, and leaves out those of which nothing is left.
template <typename To, typename From, typename Convert>
BasicEntities<To> convertPositions(const BasicEntities<From>& entities, const Convert& convert) {
    BasicEntities<To> converted;
    for (const auto& [id, entity] : entities) {
        if (std::optional<BasicEntity<To>> kept = convertPositions<To>(entity, convert)) {
            converted.emplace_hint(converted.end(), id, std::move(*kept));
        }
    }
    return converted;
}

/// Finds free names while entities are added to one collection. It remembers how far it has counted for each
/// stem, so naming many entities alike takes time in proportion to their number.
class UnusedIds {
public:
    /// `wanted` if it is free, or else its stem with the first free number, as in "key-2".
    template <typename Position>
    EntityId find(const BasicEntities<Position>& entities, const EntityId& wanted) {
        return entities.contains(wanted)
                   ? findNumbered(wanted.name(), [&](const EntityId& id) { return entities.contains(id); })
                   : wanted;
    }

private:
    EntityId findNumbered(const std::string& wanted, const std::function<bool(const EntityId&)>& isTaken);

    std::map<std::string, int> firstUntriedOfStem_;
};

/// For naming one entity. Use `UnusedIds` in a loop.
inline EntityId unusedId(const Entities& entities, const EntityId& wanted) {
    return UnusedIds().find(entities, wanted);
}

std::vector<Start> startsIn(const Entities& entities);
std::vector<Cell> nestsIn(const Entities& entities);
/// Each replaces all the entities of its type, numbering the new ones from 0.
void assignStarts(Entities& entities, std::span<const Start> starts);
void assignNests(Entities& entities, std::span<const Cell> nests);
bool hasStartOrNestAt(const Entities& entities, Cell cell);

/// Whether any entity does.
bool affectsPlay(const Entities& entities);
/// Whether a cell holds an entity that affects play, or a warp's end.
bool occupies(const Entities& entities, Cell cell);

} // namespace mapkiln
