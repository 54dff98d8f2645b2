#include "bake/proof/rules.h"

#include <algorithm>
#include <set>

namespace mapkiln {

DungeonRules::DungeonRules(const Geometry& geometry, const Entities& entities, Cell start,
                           const SaveAndQuit& saving)
    : entities_(named(entities).begin(), entities.end()), start_(start), maySaveAndQuit_(saving.isAllowed),
      contents_(1), contentsOfCell_(geometry.worldSize()) {
    readNames(saving);
    std::map<Cell, std::vector<EntityIndex>> byCell;
    for (EntityIndex index = 0; index < count(); ++index) {
        const Entity& entity = (*this)[index];
        if (!hasRulesOfPlay(entity.type) || (entity.type == EntityType::Lock && entity.covers(start))) {
            continue;
        }
        for (const Cell cell : entity.cells) {
            byCell[cell].push_back(index);
        }
    }
    std::map<std::vector<EntityIndex>, int> numbers;
    for (const auto& [cell, held] : byCell) {
        const auto [known, isNew] = numbers.try_emplace(held, contents_.size());
        if (isNew) {
            contents_.push_back(contentsOf(held));
        }
        contentsOfCell_[cell] = known->second;
    }
}

void DungeonRules::readNames(const SaveAndQuit& saving) {
    std::set<std::string> names;
    std::vector<Condition> conditions;
    for (const auto& [id, entity] : entities_) {
        conditions.push_back(entity.when().empty() ? Condition{} : Condition::parse(entity.when()));
        names.insert(conditions.back().names.begin(), conditions.back().names.end());
        names.insert(entity.item() + entity.flag());
    }
    names.erase("");
    names_.assign(names.begin(), names.end());
    const auto indexOf = [&](const std::string& name) {
        return static_cast<NameIndex>(std::ranges::lower_bound(names_, name) - names_.begin());
    };
    isFlag_.resize(names_.size());
    for (EntityIndex index = 0; index < count(); ++index) {
        const Entity& entity = (*this)[index];
        nameOfEntity_.push_back(indexOf(entity.item() + entity.flag()));
        if (entity.type == EntityType::Switch) {
            isFlag_[nameOfEntity_.back()] = true;
        }
        for (ConditionTest& test : conditions_.emplace_back(conditions[index].tests)) {
            test.name = indexOf(conditions[index].names[test.name]);
        }
    }
    for (const std::string& flag : saving.resets) {
        if (names.contains(flag) && isFlag_[indexOf(flag)]) {
            resetByQuitting_.push_back(indexOf(flag));
        }
    }
}

DungeonRules::Contents DungeonRules::contentsOf(const std::vector<EntityIndex>& entities) const {
    Contents contents;
    for (const EntityIndex index : entities) {
        if ((*this)[index].type == EntityType::Item) {
            contents.items.push_back(index);
        } else if ((*this)[index].type == EntityType::Switch) {
            contents.button = index;
        } else {
            ((*this)[index].controlsPassage() ? contents.passage : contents.goal) = index;
        }
    }
    return contents;
}

std::optional<Move> DungeonRules::move(const Terrain& terrain, Cell from, Compass direction) const {
    const std::optional<Cell> onto = terrain.stepFrom(from, direction);
    if (!onto) {
        return std::nullopt;
    }
    for (const Cell cell : {from, *onto}) {
        if (const auto ledge = passageAt(cell, EntityType::Ledge);
            ledge && (*this)[*ledge].direction() != direction) {
            return std::nullopt;
        }
    }
    const std::optional<EntityIndex> warp = passageAt(*onto, EntityType::Warp);
    if (!warp || !(*this)[*warp].to() || at(*onto).goal) {
        return Move{*onto, *onto};
    }
    const Cell end = *(*this)[*warp].to();
    return terrain[end] == Tile::Open ? std::optional(Move{*onto, end, true}) : std::nullopt;
}

} // namespace mapkiln
