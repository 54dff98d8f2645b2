#pragma once

#include "bake/map/entities.h"

namespace mapkiln {

/// Two entities that cannot be in one map: passages that share a cell, or a warp and the lock that it ends
/// in.
template <typename Position>
struct BasicClash {
    EntityId first;
    EntityId second;
    Position cell;
    bool endsInLock = false;
};

using Clash = BasicClash<Cell>;

/// The cells that passages stand on and warps end on, for adding entities one at a time.
template <typename Position>
class BasicPassageCells {
public:
    /// The entities must have no clash.
    explicit BasicPassageCells(const BasicEntities<Position>& entities = {}) {
        for (const auto& [id, entity] : entities) {
            add(id, entity);
        }
    }

    /// The passage or the warp's end that keeps the entity from having this cell, if one does.
    std::optional<EntityId> holderOf(const Position& cell, const BasicEntity<Position>& entity) const {
        if (const auto passage = passages_.find(cell);
            entity.controlsPassage() && passage != passages_.end()) {
            return passage->second.first;
        }
        const auto end = warpEnds_.find(cell);
        return entity.info().barsWarpEnds && end != warpEnds_.end() ? std::optional(end->second)
                                                                    : std::nullopt;
    }

    /// If the entity would clash, adds nothing and returns the clash.
    std::optional<BasicClash<Position>> add(const EntityId& id, const BasicEntity<Position>& entity) {
        if (!entity.controlsPassage()) {
            return std::nullopt;
        }
        for (const Position& cell : entity.cells) {
            if (const auto passage = passages_.find(cell); passage != passages_.end()) {
                return BasicClash<Position>{passage->second.first, id, cell};
            }
            if (const auto end = warpEnds_.find(cell); end != warpEnds_.end() && entity.info().barsWarpEnds) {
                return BasicClash<Position>{end->second, id, cell, true};
            }
        }
        if (const std::optional<Position> end = entity.to()) {
            if (const auto passage = passages_.find(*end);
                passage != passages_.end() && infoOf(passage->second.second).barsWarpEnds) {
                return BasicClash<Position>{id, passage->second.first, *end, true};
            }
            warpEnds_.emplace(*end, id);
        }
        for (const Position& cell : entity.cells) {
            passages_.emplace(cell, std::pair(id, entity.type));
        }
        return std::nullopt;
    }

private:
    std::map<Position, std::pair<EntityId, EntityType>> passages_;
    std::map<Position, EntityId> warpEnds_;
};

using PassageCells = BasicPassageCells<Cell>;

template <typename Position>
std::optional<BasicClash<Position>> findClash(const BasicEntities<Position>& entities) {
    BasicPassageCells<Position> passages;
    for (const auto& [id, entity] : entities) {
        if (std::optional<BasicClash<Position>> clash = passages.add(id, entity)) {
            return clash;
        }
    }
    return std::nullopt;
}

/// "no warp may end in a lock".
template <typename Position>
std::string ruleBrokenBy(const BasicClash<Position>& clash, const BasicEntities<Position>& entities) {
    return clash.endsInLock
               ? std::string("no warp may end in a ").append(entities.at(clash.second).info().name)
               : std::string("a cell holds one ").append(kPassageTypesText);
}

/// `place` is the clash's cell as the user knows it.
template <typename Position>
std::string describe(const BasicClash<Position>& clash, const BasicEntities<Position>& entities,
                     const std::string& place) {
    return titleOf(clash.first, entities.at(clash.first).type)
        .append(clash.endsInLock ? " ends in " : " and ")
        .append(titleOf(clash.second, entities.at(clash.second).type))
        .append(clash.endsInLock ? ", at " : " are both at ")
        .append(place)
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
