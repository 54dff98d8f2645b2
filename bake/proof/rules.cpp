#include "bake/proof/rules.h"

#include <algorithm>
#include <set>

namespace mapkiln {

DungeonRules::DungeonRules(const Geometry& geometry, const Entities& entities, Cell start)
    : entities_(named(entities).begin(), entities.end()), contents_(1),
      contentsOfCell_(geometry.worldSize()) {
    std::set<std::string> names;
    for (const auto& [id, entity] : entities_) {
        if (!entity.item().empty()) {
            names.insert(entity.item());
        }
    }
    itemNames_.assign(names.begin(), names.end());
    std::map<Cell, std::vector<EntityIndex>> byCell;
    for (EntityIndex index = 0; index < count(); ++index) {
        const Entity& entity = (*this)[index];
        itemOfEntity_.push_back(
            static_cast<ItemIndex>(std::ranges::lower_bound(itemNames_, entity.item()) - itemNames_.begin()));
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

DungeonRules::Contents DungeonRules::contentsOf(const std::vector<EntityIndex>& entities) const {
    Contents contents;
    for (const EntityIndex index : entities) {
        if ((*this)[index].type == EntityType::Item) {
            contents.items.push_back(index);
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
