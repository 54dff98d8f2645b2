#include "bake/edits/design/originals.h"

#include "bake/edits/entity_edits.h"
#include "bake/map/copies.h"
#include "bake/map/spares.h"

#include <fmt/format.h>

#include <set>

namespace mapkiln {

namespace {

Entities entitiesCopiedFrom(const Map& map, const Copies& copies, const Grid<bool>& isOriginal) {
    const auto touchesOriginal = [&](const Entity& entity) {
        return std::ranges::any_of(entity.cells, [&](Cell cell) { return isOriginal[cell]; });
    };
    std::vector<std::pair<EntityId, Entity>> wanted;
    for (const auto& [id, entity] : named(map.entities)) {
        if (isRepeated(entity) && touchesOriginal(entity)) {
            for (const Reflection& reflect : copies.reflectionsOf(entity)) {
                wanted.emplace_back(id, reflect(entity));
            }
        }
    }
    const auto holds = [](const auto& list, const Entity& entity) {
        return std::ranges::any_of(list, [&](const auto& entry) { return areAlike(entry.second, entity); });
    };
    Entities after = map.entities;
    std::erase_if(after, [&](const auto& entry) {
        const Entity& entity = entry.second;
        return isRepeated(entity) && !holds(wanted, entity) &&
               std::ranges::any_of(copies.reflectionsOf(entity), [&](const Reflection& reflect) {
                   return touchesOriginal(reflect(entity));
               });
    });
    for (const auto& [id, copy] : wanted) {
        if (!holds(after, copy)) {
            after = withAdded(std::move(after), {{id, copy}});
        }
    }
    return after;
}

template <typename Cells, typename Test>
std::vector<Cell> cellsWhere(const Cells& cells, Test test) {
    std::vector<Cell> kept;
    for (const Cell cell : cells) {
        if (test(cell)) {
            kept.push_back(cell);
        }
    }
    return kept;
}

/// Many screens may be linked, so this offers only the first few that differ from each other.
std::vector<std::pair<std::string, Patch>> waysToMendLinks(const Map& map, std::span<const Cell> cells) {
    constexpr std::size_t kMaxWays = 6;
    std::map<Screen, std::vector<Cell>> byScreen;
    for (const Cell cell : cells) {
        byScreen[map.geometry().screenOf(cell)].push_back(cell);
    }
    std::vector<std::pair<std::string, Patch>> ways;
    for (auto entry = byScreen.begin(); entry != byScreen.end() && ways.size() < kMaxWays; ++entry) {
        Patch patch = copyingFrom(map, entry->second);
        if (std::ranges::none_of(ways, [&](const auto& way) { return way.second == patch; })) {
            ways.emplace_back(fmt::format("Take {} as the original", map.nameOf(entry->first)),
                              std::move(patch));
        }
    }
    return ways;
}

void removeFromGroups(std::vector<ScreenGroup>& groups, const std::set<Screen>& screens) {
    for (ScreenGroup& group : groups) {
        std::erase_if(group, [&](const LinkedScreen& member) { return screens.contains(member.screen); });
    }
}

void tidyGroups(std::vector<ScreenGroup>& groups) {
    std::erase_if(groups, [](const ScreenGroup& group) { return group.size() < 2; });
    for (ScreenGroup& group : groups) {
        std::ranges::sort(group, {}, &LinkedScreen::screen);
    }
    std::ranges::sort(groups, {}, [](const ScreenGroup& group) { return group.front().screen; });
}

} // namespace

Patch copyingFrom(const Map& map, std::span<const Cell> originals) {
    const Copies copies(map);
    Grid<bool> isOriginal(map.geometry().worldSize());
    for (const Cell cell : originals) {
        isOriginal[cell] = true;
    }
    Patch patch = Patch::between(map.entities, entitiesCopiedFrom(map, copies, isOriginal));
    for (const MapLayer layer : kMapLayers) {
        std::vector<CellAssignment> assignments;
        Grid<bool> isDone(map.geometry().worldSize());
        for (const Cell cell : map.mayEdit(layer) ? originals : std::span<const Cell>()) {
            if (isDone[cell]) {
                continue;
            }
            for (const CellAssignment& copy : copies.valuesFrom(layer, cell, map.valueAt(layer, cell))) {
                isDone[copy.first] = true;
                assignments.push_back(copy);
            }
        }
        patch.cells[layer] = Patch::assigning(map, layer, std::move(assignments)).cells[layer];
    }
    return patch;
}

Patch regrouping(const Map& map, EntityType type, Flip side) {
    const Copies copies(map);
    const auto cellOf = [&](const EntityId& id) { return map.entities.at(id).cell(); };
    std::vector<EntityId> free = unmatched(map, type);
    std::stable_partition(free.begin(), free.end(),
                          [&](const EntityId& id) { return isOnSide(copies, cellOf(id), side); });

    // First each original takes those that already stand at its copies. The gaps are then filled from the
    // rest.
    Entities after = map.entities;
    std::vector<Entity> gaps;
    for (std::size_t sets = free.size() / sidesOf(map.settings.design.symmetry).size(); sets > 0; --sets) {
        const Entity original = map.entities.at(free.front());
        for (const Reflection& reflect : copies.bySymmetry(original.cell())) {
            if (const auto there = std::ranges::find(free, reflect(original.cell()), cellOf);
                there != free.end()) {
                after[*there] = reflect(original);
                free.erase(there);
            } else {
                gaps.push_back(reflect(original));
            }
        }
    }
    for (const Entity& gap : gaps) {
        const auto nearest = std::ranges::min_element(
            free, {}, [&](const EntityId& id) { return map.geometry().manhattan(cellOf(id), gap.cell()); });
        after[*nearest] = gap;
        free.erase(nearest);
    }
    return Patch::between(map.entities, after);
}

Patch mirroringSide(const Map& map, Flip side) {
    const Copies copies(map);
    Patch patch =
        copyingFrom(map, cellsWhere(copies.space(), [&](Cell cell) { return isOnSide(copies, cell, side); }));
    for (const EntityTypeInfo& info : kNumberedTypes) {
        patch = patch.then(regrouping(map, info.type, side));
    }
    return patch;
}

std::vector<std::pair<std::string, Patch>> waysToMend(const Map& map, const Asymmetry& asymmetry) {
    if (asymmetry.isBetweenLinks) {
        return waysToMendLinks(map, asymmetry.cells);
    }
    const Copies copies(map);
    const Symmetry symmetry = map.settings.design.symmetry;
    std::vector<std::pair<std::string, Patch>> ways;
    for (const Flip side : sidesOf(symmetry)) {
        ways.emplace_back(fmt::format("Take the {} as the original", sideName(symmetry, side)),
                          asymmetry.placements ? regrouping(map, *asymmetry.placements, side)
                                               : copyingFrom(map, cellsWhere(asymmetry.cells, [&](Cell cell) {
                                                                 return isOnSide(copies, cell, side);
                                                             })));
    }
    return ways;
}

Patch linkingScreens(const Map& map, Screen original, std::span<const Screen> screens, Flip flip) {
    std::set<Screen> others(screens.begin(), screens.end());
    others.erase(original);
    Map after = map;
    std::vector<ScreenGroup>& groups = after.settings.design.linkedScreens;
    removeFromGroups(groups, others);
    auto group = std::ranges::find_if(groups, [&](const ScreenGroup& any) {
        return std::ranges::count(any, original, &LinkedScreen::screen) > 0;
    });
    if (group == groups.end()) {
        group = groups.insert(group, ScreenGroup{{original}});
    }
    const Flip own = std::ranges::find(*group, original, &LinkedScreen::screen)->flip;
    for (const Screen screen : others) {
        group->push_back({screen, own ^ flip});
    }
    tidyGroups(groups);
    const std::vector<Cell> inside =
        cellsWhere(map.geometry().cellsOf(original).inset(1), [](Cell /*cell*/) { return true; });
    return Patch::between(map.settings, after.settings).then(copyingFrom(after, inside));
}

Patch unlinkingScreens(const Map& map, std::span<const Screen> screens) {
    Settings after = map.settings;
    removeFromGroups(after.design.linkedScreens, {screens.begin(), screens.end()});
    tidyGroups(after.design.linkedScreens);
    return Patch::between(map.settings, after);
}

} // namespace mapkiln
