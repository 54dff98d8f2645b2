#include "bake/proof/rules.h"

#include <algorithm>
#include <set>

namespace mapkiln {

DungeonRules::DungeonRules(const Geometry& geometry, const Entities& entities, Cell start,
                           const SaveAndQuit& saving)
    : entities_(named(entities).begin(), entities.end()), start_(start), maySaveAndQuit_(saving.isAllowed),
      contents_(1), contentsOfCell_(geometry.worldSize()), hasDiagonals_(geometry.hasDiagonals) {
    readNames(saving);
    const auto holdsStart = [&, starts = startsIn(entities)](const Entity& lock) {
        return lock.covers(start) || std::ranges::any_of(starts, [&](const Start& other) {
                   return &other != starts.data() && lock.covers(other.cell);
               });
    };
    std::map<Cell, std::vector<EntityIndex>> byCell;
    for (EntityIndex index = 0; index < count(); ++index) {
        const Entity& entity = (*this)[index];
        if (entity.isOptional()) {
            addOptionalWarp(index, geometry.worldSize());
            continue;
        }
        if (!hasRulesOfPlay(entity.type) || (entity.type == EntityType::Lock && holdsStart(entity))) {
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

void DungeonRules::addOptionalWarp(EntityIndex warp, Size world) {
    if (optionalWarps_.values().empty()) {
        optionalWarps_ =
            Grid<std::vector<EntityIndex>>({world.width / kBlockSide + 1, world.height / kBlockSide + 1});
    }
    const CellRect bounds = boundsOf((*this)[warp].cells);
    for (const Cell block : CellRect::spanning(blockOf(bounds.origin), blockOf(bounds.last()))) {
        optionalWarps_[block].push_back(warp);
    }
}

bool DungeonRules::offers(EntityIndex warp, Cell cell) const {
    const Entity& entity = (*this)[warp];
    return entity.isAnywhere() ? boundsOf(entity.cells).contains(cell) : entity.covers(cell);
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

std::optional<Move> DungeonRules::move(const Terrain& terrain, Cell from, Step step) const {
    if (step.kind == Step::Kind::Warp) {
        const std::optional<Cell> end = (*this)[step.warp].to();
        return end && terrain[*end] == Tile::Open && (*this)[step.warp].isOptional() &&
                       offers(step.warp, from)
                   ? std::optional(Move{*end, *end, false, true})
                   : std::nullopt;
    }
    const std::optional<Cell> onto = step.kind == Step::Kind::Straight
                                         ? terrain.stepFrom(from, step.direction)
                                         : terrain.diagonalStepFrom(from, step.direction);
    if (!onto) {
        return std::nullopt;
    }
    for (const Cell cell : {from, *onto}) {
        if (const auto ledge = passageAt(cell, EntityType::Ledge);
            ledge && Step(*(*this)[*ledge].direction()) != step) {
            return std::nullopt;
        }
    }
    const std::optional<EntityIndex> warp = passageAt(*onto, EntityType::Warp);
    if (!warp || (*this)[*warp].isWayOut() || at(*onto).goal) {
        return Move{*onto, *onto};
    }
    if ((*this)[*warp].isBroken()) {
        return std::nullopt;
    }
    const Cell end = *(*this)[*warp].to();
    return terrain[end] == Tile::Open ? std::optional(Move{*onto, end, true}) : std::nullopt;
}

} // namespace mapkiln
