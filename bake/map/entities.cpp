#include "bake/map/entities.h"

#include <algorithm>

namespace mapkiln {

const EntityTraits& traitsOf(EntityKind kind) {
    static constexpr std::array<EntityTraits, kEntityKinds.size()> kTraits{{
        {.name = "start", .hasFacing = true, .mayShareCell = true},
        {.name = "nest", .hasFacing = false, .mayShareCell = false},
    }};
    return kTraits[static_cast<std::size_t>(kind)];
}

std::string toString(EntityId id) {
    return std::string(traitsOf(id.kind).name).append(" ").append(std::to_string(id.number));
}

std::optional<Entity> Entities::find(EntityId id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? std::nullopt : std::optional(found->second);
}

void Entities::set(EntityId id, std::optional<Entity> entity) {
    if (entity) {
        byId_[id] = *entity;
    } else {
        byId_.erase(id);
    }
}

std::vector<Entity> Entities::ofKind(EntityKind kind) const {
    std::vector<Entity> entities;
    for (auto entry = byId_.lower_bound({kind, 0}); entry != byId_.end() && entry->first.kind == kind;
         ++entry) {
        entities.push_back(entry->second);
    }
    return entities;
}

std::vector<Cell> Entities::cellsOf(EntityKind kind) const {
    std::vector<Cell> cells;
    for (const Entity& entity : ofKind(kind)) {
        cells.push_back(entity.cell);
    }
    return cells;
}

void Entities::assign(EntityKind kind, std::span<const Entity> entities) {
    std::erase_if(byId_, [kind](const auto& entry) { return entry.first.kind == kind; });
    for (int number = 0; number < std::ssize(entities); ++number) {
        byId_[{kind, number}] = entities[number];
    }
}

void Entities::assign(EntityKind kind, std::span<const Cell> cells) {
    std::vector<Entity> entities;
    for (const Cell cell : cells) {
        entities.push_back({cell});
    }
    assign(kind, entities);
}

bool Entities::anyAt(Cell cell) const {
    return std::any_of(begin(), end(), [cell](const auto& entry) { return entry.second.cell == cell; });
}

std::optional<Cell> Entities::sharedCell(EntityKind kind) const {
    std::vector<Cell> cells = traitsOf(kind).mayShareCell ? std::vector<Cell>{} : cellsOf(kind);
    std::sort(cells.begin(), cells.end());
    const auto shared = std::adjacent_find(cells.begin(), cells.end());
    return shared == cells.end() ? std::nullopt : std::optional(*shared);
}

} // namespace mapkiln
