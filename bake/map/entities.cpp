#include "bake/map/entities.h"

#include <fmt/format.h>

namespace mapkiln {

std::string toString(const EntityId& id) {
    return id.isNamed() ? id.name() : fmt::format("{} {}", toString(id.type()), id.number());
}

EntityId partOfStrip(const EntityId& strip, int offset) {
    return fmt::format("{} +{}", strip.name(), offset);
}

EntityId wholeOf(const EntityId& part) {
    const std::string& name = part.name();
    const std::size_t end = name.find_last_not_of("0123456789") + 1;
    return end < name.size() && name.substr(0, end).ends_with(" +") ? EntityId(name.substr(0, end - 2))
                                                                    : part;
}

std::string titleOf(const EntityId& id, EntityType type) {
    return fmt::format("the {} \"{}\"", toString(type), toString(id));
}

EntityId UnusedIds::findNumbered(const std::string& wanted,
                                 const std::function<bool(const EntityId&)>& isTaken) {
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const bool endsInNumber = dash != std::string::npos && dash + 1 < wanted.size() && wanted[dash] == '-';
    const std::string stem = endsInNumber ? wanted.substr(0, dash) : wanted;
    for (int& number = firstUntriedOfStem_.try_emplace(stem, 2).first->second;; ++number) {
        if (EntityId id = fmt::format("{}-{}", stem, number); !isTaken(id)) {
            return id;
        }
    }
}

std::vector<Start> startsIn(const Entities& entities) {
    std::vector<Start> starts;
    for (const auto& [id, start] : numbered(entities, EntityType::Start)) {
        starts.push_back({start.cell(), start.direction().value()});
    }
    return starts;
}

std::vector<Cell> nestsIn(const Entities& entities) {
    std::vector<Cell> nests;
    for (const auto& [id, nest] : numbered(entities, EntityType::Nest)) {
        nests.push_back(nest.cell());
    }
    return nests;
}

void assignStarts(Entities& entities, std::span<const Start> starts) {
    copyNumbered({}, EntityType::Start, entities);
    for (int number = 0; const auto& [cell, facing] : starts) {
        entities[startId(number++)] = {EntityType::Start, {cell}, facing};
    }
}

void assignNests(Entities& entities, std::span<const Cell> nests) {
    copyNumbered({}, EntityType::Nest, entities);
    for (int number = 0; const Cell cell : nests) {
        entities[nestId(number++)] = {EntityType::Nest, {cell}};
    }
}

bool hasStartOrNestAt(const Entities& entities, Cell cell) {
    return std::ranges::any_of(numbered(entities),
                               [cell](const auto& entry) { return entry.second.cell() == cell; });
}

bool affectsPlay(const Entities& entities) {
    return std::ranges::any_of(named(entities),
                               [](const auto& entry) { return entry.second.info().affectsPlay; });
}

bool occupies(const Entities& entities, Cell cell) {
    return std::ranges::any_of(named(entities), [cell](const auto& entry) {
        const Entity& entity = entry.second;
        return entity.info().affectsPlay && (entity.to() == cell || entity.covers(cell));
    });
}

} // namespace mapkiln
