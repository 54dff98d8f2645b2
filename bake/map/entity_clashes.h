#pragma once

#include "bake/map/entities.h"

namespace mapkiln {

enum class ClashKind : std::uint8_t {
    /// Two passages, or two switches, are on one cell.
    SharedCell,
    /// The first is a warp that ends in the second, a lock or a gate.
    EndsInside,
    /// One's flag has the name of the other's item.
    SharedName,
};

/// Two entities that cannot be in one map.
template <typename Position>
struct BasicClash {
    EntityId first;
    EntityId second;
    Position cell;
    ClashKind kind = ClashKind::SharedCell;
};

using Clash = BasicClash<Cell>;

/// The cells and names that entities have taken, for adding entities one at a time.
template <typename Position>
class BasicEntityClaims {
public:
    /// The entities must have no clash.
    explicit BasicEntityClaims(const BasicEntities<Position>& entities = {}) {
        for (const auto& [id, entity] : entities) {
            add(id, entity);
        }
    }

    /// The entity or the warp's end that keeps the entity from having this cell, if one does.
    std::optional<EntityId> holderOf(const Position& cell, const BasicEntity<Position>& entity) const {
        if (const auto holder = holders_.find({cell, entity.controlsPassage()});
            needsOwnCells(entity) && holder != holders_.end()) {
            return holder->second.first;
        }
        const auto end = warpEnds_.find(cell);
        return entity.info().barsWarpEnds && end != warpEnds_.end() ? std::optional(end->second)
                                                                    : std::nullopt;
    }

    /// If the entity would clash, adds nothing and returns the clash.
    std::optional<BasicClash<Position>> add(const EntityId& id, const BasicEntity<Position>& entity) {
        const bool isFlag = !entity.flag().empty();
        const std::string& name = isFlag ? entity.flag() : entity.item();
        if (const auto other = names_.find({name, !isFlag}); other != names_.end()) {
            return BasicClash<Position>{other->second, id, entity.cell(), ClashKind::SharedName};
        }
        if (needsOwnCells(entity)) {
            if (std::optional<BasicClash<Position>> clash = takeCells(id, entity)) {
                return clash;
            }
        }
        if (!name.empty()) {
            names_.try_emplace({name, isFlag}, id);
        }
        return std::nullopt;
    }

private:
    static bool needsOwnCells(const BasicEntity<Position>& entity) {
        return entity.controlsPassage() || entity.type == EntityType::Switch;
    }

    std::optional<BasicClash<Position>> takeCells(const EntityId& id, const BasicEntity<Position>& entity) {
        for (const Position& cell : entity.cells) {
            if (const auto holder = holders_.find({cell, entity.controlsPassage()});
                holder != holders_.end()) {
                return BasicClash<Position>{holder->second.first, id, cell};
            }
            if (const auto end = warpEnds_.find(cell); end != warpEnds_.end() && entity.info().barsWarpEnds) {
                return BasicClash<Position>{end->second, id, cell, ClashKind::EndsInside};
            }
        }
        if (const std::optional<Position> end = entity.to()) {
            if (const auto passage = holders_.find({*end, true});
                passage != holders_.end() && infoOf(passage->second.second).barsWarpEnds) {
                return BasicClash<Position>{id, passage->second.first, *end, ClashKind::EndsInside};
            }
            warpEnds_.emplace(*end, id);
        }
        for (const Position& cell : entity.cells) {
            holders_.emplace(std::pair(cell, entity.controlsPassage()), std::pair(id, entity.type));
        }
        return std::nullopt;
    }

    /// By cell, and by whether the holder is a passage rather than a switch.
    std::map<std::pair<Position, bool>, std::pair<EntityId, EntityType>> holders_;
    std::map<Position, EntityId> warpEnds_;
    /// The first user of each name, by whether the name is a flag's rather than an item's.
    std::map<std::pair<std::string, bool>, EntityId> names_;
};

using EntityClaims = BasicEntityClaims<Cell>;

template <typename Position>
std::optional<BasicClash<Position>> findClash(const BasicEntities<Position>& entities) {
    BasicEntityClaims<Position> claims;
    for (const auto& [id, entity] : entities) {
        if (std::optional<BasicClash<Position>> clash = claims.add(id, entity)) {
            return clash;
        }
    }
    return std::nullopt;
}

/// "no warp may end in a lock".
template <typename Position>
std::string ruleBrokenBy(const BasicClash<Position>& clash, const BasicEntities<Position>& entities) {
    const BasicEntity<Position>& second = entities.at(clash.second);
    switch (clash.kind) {
    case ClashKind::EndsInside: return std::string("no warp may end in a ").append(second.info().name);
    case ClashKind::SharedName: return "no name may be both a flag's and an item's";
    case ClashKind::SharedCell: break;
    }
    return std::string("a cell holds one ")
        .append(second.controlsPassage() ? kPassageTypesText : second.info().name);
}

/// `place` is the clash's cell as the user knows it.
template <typename Position>
std::string describe(const BasicClash<Position>& clash, const BasicEntities<Position>& entities,
                     const std::string& place) {
    const BasicEntity<Position>& second = entities.at(clash.second);
    const bool endsInside = clash.kind == ClashKind::EndsInside;
    return titleOf(clash.first, entities.at(clash.first).type)
        .append(endsInside ? " ends in " : " and ")
        .append(titleOf(clash.second, second.type))
        .append(clash.kind == ClashKind::SharedName ? " both name \"" + second.flag() + second.item() + '"'
                                                    : (endsInside ? ", at " : " are both at ") + place)
        .append("; ")
        .append(ruleBrokenBy(clash, entities));
}

/// A cell that holds two entities of a numbered type that may not share one, if there is such a cell.
template <typename Position>
std::optional<Position> sharedCell(const BasicEntities<Position>& entities, EntityType type) {
    if (infoOf(type).mayShareCell) {
        return std::nullopt;
    }
    std::vector<Position> cells;
    for (const auto& [id, entity] : numbered(entities, type)) {
        cells.push_back(entity.cell());
    }
    std::sort(cells.begin(), cells.end());
    const auto shared = std::adjacent_find(cells.begin(), cells.end());
    return shared == cells.end() ? std::nullopt : std::optional(*shared);
}

} // namespace mapkiln
