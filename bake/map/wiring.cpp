#include "bake/map/wiring.h"

#include "bake/map/condition.h"

namespace mapkiln {

std::set<std::string> flagsIn(const Entities& entities) {
    std::set<std::string> flags;
    for (const auto& [id, entity] : entities) {
        flags.insert(entity.flag());
    }
    flags.erase("");
    return flags;
}

std::set<std::string> namesProvidedBy(const Entities& entities) {
    std::set<std::string> names;
    for (const auto& [id, entity] : entities) {
        if (entity.type != EntityType::Switch || entity.action() != SwitchAction::Clear) {
            names.insert(nameChangedBy(entity));
        }
    }
    names.erase("");
    return names;
}

std::string nameChangedBy(const Entity& entity) {
    return entity.type == EntityType::Item ? entity.item() : entity.flag();
}

std::vector<std::string> namesAskedBy(const Entity& entity) {
    if (entity.type == EntityType::Gate) {
        return Condition::parse(entity.when()).names;
    }
    return entity.type == EntityType::Lock ? std::vector{entity.item()} : std::vector<std::string>{};
}

} // namespace mapkiln
