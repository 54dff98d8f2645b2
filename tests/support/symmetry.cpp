#include "tests/support/symmetry.h"

#include "bake/edits/generate/symmetric_world.h"

namespace mapkiln {

namespace {

/// Whether to reverse x, and whether to reverse y.
using Axes = std::pair<bool, bool>;

std::vector<Axes> axesOf(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::MirrorX: return {{true, false}};
    case Symmetry::MirrorY: return {{false, true}};
    case Symmetry::MirrorBoth: return {{true, false}, {false, true}, {true, true}};
    case Symmetry::HalfTurn: return {{true, true}};
    case Symmetry::None: break;
    }
    return {};
}

Cell reversedIn(Size size, Axes axes, Cell cell) {
    return {axes.first ? size.width - 1 - cell.x : cell.x, axes.second ? size.height - 1 - cell.y : cell.y};
}

bool holdAlike(const Map& map, Cell a, Cell b) {
    return map.terrain[a] == map.terrain[b] && map.heights[a] == map.heights[b] &&
           map.protection[a] == map.protection[b];
}

bool hasMirrorImage(const Map& map, const Entity& entity, Axes axes) {
    Entity copy = *convertPositions<Cell>(
        entity, [&](Cell cell) { return reversedIn(map.geometry().worldSize(), axes, cell); });
    copy.turn([&](Compass side) {
        return (stepToward(side).dx != 0 ? axes.first : axes.second) ? opposite(side) : side;
    });
    return std::ranges::any_of(map.entities, [&](const auto& entry) { return entry.second == copy; });
}

std::string brokenLinkOf(const Map& map) {
    const Geometry& geometry = map.geometry();
    for (const ScreenGroup& group : map.settings.design.linkedScreens) {
        const auto cellIn = [&](const LinkedScreen& member, Cell local) {
            const Cell at =
                reversedIn(geometry.screenSize, {flipsAcross(member.flip), flipsDown(member.flip)}, local);
            return geometry.cellAt(member.screen, {at.x, at.y});
        };
        for (const LinkedScreen& member : group) {
            for (const Cell local : CellRect{{}, geometry.screenSize}.inset(1)) {
                if (!holdAlike(map, cellIn(group.front(), local), cellIn(member, local))) {
                    return "the linked cell " + toString(cellIn(member, local));
                }
            }
        }
    }
    return "";
}

} // namespace

Map symmetricTown(Symmetry symmetry, const Profile& profile) {
    return symmetricWorld(generateBareMap(profile, profile.geometry, 1, DoorLayout::Sealed), symmetry, 1,
                          DoorLayout::Centred);
}

std::string brokenSymmetryOf(const Map& map) {
    const std::vector<Axes> all = axesOf(map.settings.design.symmetry);
    for (const Axes& axes : all) {
        for (const Cell cell : map.geometry().cells()) {
            const Cell copy = reversedIn(map.geometry().worldSize(), axes, cell);
            if (!holdAlike(map, cell, copy) || (map.districts[cell] == 0) != (map.districts[copy] == 0)) {
                return "the cell " + toString(cell);
            }
        }
    }
    std::map<EntityType, std::size_t> alone;
    for (const auto& entry : map.entities) {
        const auto& [id, entity] = entry;
        const bool isAlone =
            !std::ranges::all_of(all, [&](Axes axes) { return hasMirrorImage(map, entry.second, axes); });
        if (isAlone && entity.type != EntityType::Note &&
            (id.isNamed() || ++alone[entity.type] > all.size())) {
            return toString(id);
        }
    }
    return brokenLinkOf(map);
}

} // namespace mapkiln
