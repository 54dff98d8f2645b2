#pragma once

#include "bake/map/entities.h"

namespace mapkiln {

/// Two entities that cannot be in one map: gates that share a cell, or a warp and the lock that it ends in.
template <typename Position>
struct BasicClash {
    EntityId first;
    EntityId second;
    Position cell;
    bool endsInLock = false;
};

using Clash = BasicClash<Cell>;

/// The cells that gates stand on and warps end on, for adding entities one at a time.
template <typename Position>
class BasicGateCells {
public:
    /// The entities must have no clash.
    explicit BasicGateCells(const BasicEntities<Position>& entities = {}) {
        for (const auto& [id, entity] : entities) {
            add(id, entity);
        }
    }

    /// The gate or the warp's end that keeps the entity from having this cell, if one does.
    std::optional<EntityId> holderOf(const Position& cell, const BasicEntity<Position>& entity) const {
        if (const auto gate = gates_.find(cell); entity.isGate() && gate != gates_.end()) {
            return gate->second.first;
        }
        const auto end = warpEnds_.find(cell);
        return entity.info().barsWarpEnds && end != warpEnds_.end() ? std::optional(end->second)
                                                                    : std::nullopt;
    }

    /// If the entity would clash, adds nothing and returns the clash.
    std::optional<BasicClash<Position>> add(const EntityId& id, const BasicEntity<Position>& entity) {
        if (!entity.isGate()) {
            return std::nullopt;
        }
        for (const Position& cell : entity.cells) {
            if (const auto gate = gates_.find(cell); gate != gates_.end()) {
                return BasicClash<Position>{gate->second.first, id, cell};
            }
            if (const auto end = warpEnds_.find(cell); end != warpEnds_.end() && entity.info().barsWarpEnds) {
                return BasicClash<Position>{end->second, id, cell, true};
            }
        }
        if (const std::optional<Position> end = entity.to()) {
            if (const auto gate = gates_.find(*end);
                gate != gates_.end() && infoOf(gate->second.second).barsWarpEnds) {
                return BasicClash<Position>{id, gate->second.first, *end, true};
            }
            warpEnds_.emplace(*end, id);
        }
        for (const Position& cell : entity.cells) {
            gates_.emplace(cell, std::pair(id, entity.type));
        }
        return std::nullopt;
    }

private:
    std::map<Position, std::pair<EntityId, EntityType>> gates_;
    std::map<Position, EntityId> warpEnds_;
};

using GateCells = BasicGateCells<Cell>;

template <typename Position>
std::optional<BasicClash<Position>> findClash(const BasicEntities<Position>& entities) {
    BasicGateCells<Position> gates;
    for (const auto& [id, entity] : entities) {
        if (std::optional<BasicClash<Position>> clash = gates.add(id, entity)) {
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
               : std::string("a cell holds one ").append(kGateTypesText);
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
