#include "bake/map/dungeon.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

bool DungeonEntity::covers(Cell cell) const {
    return std::binary_search(cells.begin(), cells.end(), cell);
}

void DungeonEntity::sortCells() {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

GateCells::GateCells(const Dungeon& dungeon) {
    for (const auto& [id, entity] : dungeon) {
        add(id, entity);
    }
}

bool GateCells::hasRoom(Cell cell, const DungeonEntity& entity) const {
    return !entity.isGate() ||
           (!gates_.contains(cell) && !(entity.type == DungeonType::Lock && warpEnds_.contains(cell)));
}

std::optional<DungeonClash> GateCells::add(const DungeonId& id, const DungeonEntity& entity) {
    if (!entity.isGate()) {
        return std::nullopt;
    }
    for (const Cell cell : entity.cells) {
        if (const auto gate = gates_.find(cell); gate != gates_.end()) {
            return DungeonClash{gate->second.first, id, cell};
        }
        if (const auto end = warpEnds_.find(cell);
            end != warpEnds_.end() && entity.type == DungeonType::Lock) {
            return DungeonClash{end->second, id, cell, true};
        }
    }
    if (entity.to) {
        if (const auto gate = gates_.find(*entity.to);
            gate != gates_.end() && gate->second.second == DungeonType::Lock) {
            return DungeonClash{id, gate->second.first, *entity.to, true};
        }
        warpEnds_.emplace(*entity.to, id);
    }
    for (const Cell cell : entity.cells) {
        gates_.emplace(cell, std::pair(id, entity.type));
    }
    return std::nullopt;
}

std::optional<DungeonClash> findClash(const Dungeon& dungeon) {
    GateCells gates;
    for (const auto& [id, entity] : dungeon) {
        if (std::optional<DungeonClash> clash = gates.add(id, entity)) {
            return clash;
        }
    }
    return std::nullopt;
}

std::string describe(const DungeonClash& clash, const Dungeon& dungeon, const std::string& place) {
    const std::string first = titleOf(clash.first, dungeon.at(clash.first));
    const std::string second = titleOf(clash.second, dungeon.at(clash.second));
    return clash.endsInLock
               ? fmt::format("{} ends in {}, at {}; no warp may end in a lock", first, second, place)
               : fmt::format("{} and {} are both at {}; a cell holds one warp, lock or ledge", first, second,
                             place);
}

std::string titleOf(const DungeonId& id, const DungeonEntity& entity) {
    return fmt::format("the {} \"{}\"", toString(entity.type), id);
}

std::string toString(const DungeonEntity& entity) {
    std::string placed = fmt::format(
        "{} at {}{}", toString(entity.type), toString(entity.cells.front()),
        entity.cells.size() > 1 ? fmt::format(" ({})", counted(entity.cells.size(), "cell")) : "");
    switch (entity.type) {
    case DungeonType::Item: return fmt::format("{}, gives {}", placed, entity.item);
    case DungeonType::Lock:
        return fmt::format("{}, {} {}", placed, entity.spends ? "spends" : "needs", entity.item);
    case DungeonType::Warp: return placed + (entity.to ? ", to " + toString(*entity.to) : ", out of the map");
    case DungeonType::Ledge: return fmt::format("{}, toward {}", placed, toString(entity.toward));
    case DungeonType::Note: return fmt::format("{}, \"{}\"", placed, entity.text);
    case DungeonType::Goal:
    case DungeonType::Marker: break;
    }
    return placed;
}

bool affectsPlay(const Dungeon& dungeon) {
    return std::ranges::any_of(dungeon,
                               [](const auto& entry) { return entry.second.type != DungeonType::Note; });
}

bool occupies(const Dungeon& dungeon, Cell cell) {
    return std::ranges::any_of(dungeon, [cell](const auto& entry) {
        const DungeonEntity& entity = entry.second;
        return entity.type != DungeonType::Note && (entity.to == cell || entity.covers(cell));
    });
}

DungeonId unusedId(const Dungeon& dungeon, const DungeonId& wanted) {
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const bool isNumbered = dash != std::string::npos && dash + 1 < wanted.size() && wanted[dash] == '-';
    DungeonId id = wanted;
    for (int number = 2; dungeon.contains(id); ++number) {
        id = fmt::format("{}-{}", isNumbered ? wanted.substr(0, dash) : wanted, number);
    }
    return id;
}

Dungeon movedDungeon(const Dungeon& dungeon, const CellMove& moved) {
    Dungeon after;
    for (const auto& [id, before] : dungeon) {
        DungeonEntity entity = before;
        entity.cells.clear();
        for (const Cell cell : before.cells) {
            if (const std::optional<Cell> kept = moved(cell)) {
                entity.cells.push_back(*kept);
            }
        }
        entity.sortCells();
        entity.to = before.to ? moved(*before.to) : std::nullopt;
        if (!entity.cells.empty() && entity.to.has_value() == before.to.has_value()) {
            after.emplace(id, std::move(entity));
        }
    }
    return after;
}

} // namespace mapkiln
