#include "bake/map/copies.h"

#include "bake/base/cell_sort.h"

#include <set>

namespace mapkiln {

namespace {

Sides flippedSides(Sides given, Flip flip) {
    Sides sides;
    for (const Compass side : kCompassOrder) {
        if (given.has(side)) {
            sides.add(flipped(side, flip));
        }
    }
    return sides;
}

/// A district and its copies form a set of two or four, which a flip permutes. Any other stays itself.
DistrictId flippedDistrict(const Districts& districts, DistrictId id, Flip flip) {
    const auto own = districts.find(id);
    if (own == districts.end()) {
        return id;
    }
    const DistrictId original = own->second.copyOf == kNoDistrict ? id : own->second.copyOf;
    std::map<Flip, DistrictId> set{{Flip::None, original}};
    for (const auto& [other, district] : districts) {
        if (district.copyOf == original) {
            set.emplace(district.flip, other);
        }
    }
    if (set.size() == 2) {
        const Flip between = set.rbegin()->first;
        flip = (between == Flip::Across ? flipsAcross(flip) : flipsDown(flip)) ? between : Flip::None;
    }
    return set.size() % 2 == 0 ? set.at(own->second.flip ^ flip) : id;
}

} // namespace

Entity Reflection::operator()(const Entity& entity) const {
    Entity copy = *convertPositions<Cell>(entity, [this](Cell cell) { return (*this)(cell); });
    copy.turn([this](Compass direction) { return flipped(direction, flip); });
    return copy;
}

Copies::Copies(const Map& map)
    : geometry_(map.geometry()), space_{{}, geometry_.oneSpace.value_or(geometry_.worldSize())},
      flips_(infoOf(map.settings.design.symmetry).flips), districts_(&map.settings.design.districts) {
    if (canLinkScreens(map)) {
        joinLinkedScreens(map.settings.design.linkedScreens);
    }
}

/// Breadth-first search over pairs of a screen and a flip.
void Copies::joinLinkedScreens(const std::vector<ScreenGroup>& groups) {
    const CellRect screens{{}, geometry_.screenCount};
    std::map<Screen, std::vector<LinkedScreen>> links;
    for (const ScreenGroup& group : groups) {
        std::optional<LinkedScreen> first;
        for (const LinkedScreen& member : group) {
            // A linked map's source may have shrunk.
            if (screens.contains({member.screen.column, member.screen.row})) {
                first = first.value_or(member);
                links[first->screen].push_back({member.screen, first->flip ^ member.flip});
                links[member.screen].push_back({first->screen, first->flip ^ member.flip});
            }
        }
    }
    const std::map<Screen, std::vector<LinkedScreen>> roots = links;
    for (const auto& [root, unused] : roots) {
        if (members_.contains(root)) {
            continue;
        }
        ScreenGroup joined;
        std::set<std::pair<Screen, Flip>> seen;
        const auto reach = [&](Screen screen, Flip flip) {
            if (seen.emplace(screen, flip).second) {
                joined.push_back({screen, flip});
                members_.emplace(screen, Member{classes_.size(), flip});
            }
        };
        reach(root, Flip::None);
        for (std::size_t next = 0; next < joined.size();) {
            const LinkedScreen from = joined[next++];
            for (const LinkedScreen& link : links[from.screen]) {
                reach(link.screen, from.flip ^ link.flip);
            }
            for (const Flip flip : flips_) {
                const Cell mirrored = flipped({from.screen.column, from.screen.row}, flip, screens);
                reach({mirrored.x, mirrored.y}, from.flip ^ flip);
            }
        }
        classes_.push_back(std::move(joined));
    }
}

const Copies::Member* Copies::memberAt(Cell cell) const {
    if (members_.empty()) {
        return nullptr;
    }
    const auto found = members_.find(geometry_.screenOf(cell));
    return found == members_.end() || geometry_.cellsOf(found->first).isRim(cell) ? nullptr : &found->second;
}

std::vector<Reflection> Copies::bySymmetry(Cell cell) const {
    std::vector<Reflection> reflections(1);
    for (const Flip flip : space_.contains(cell) ? flips_ : std::span<const Flip>()) {
        reflections.push_back({flip, space_});
    }
    return reflections;
}

std::vector<Reflection> Copies::reflectionsAt(Cell cell) const {
    const Member* member = memberAt(cell);
    if (member == nullptr) {
        return bySymmetry(cell);
    }
    const CellRect from = geometry_.cellsOf(geometry_.screenOf(cell));
    std::vector<Reflection> reflections(1);
    for (const auto& [screen, flip] : classes_[member->group]) {
        if (const Offset move = geometry_.cellsOf(screen).origin - from.origin;
            move != Offset{} || flip != member->flip) {
            reflections.push_back({flip ^ member->flip, from, move});
        }
    }
    return reflections;
}

std::vector<Reflection> Copies::reflectionsOf(std::span<const Cell> cells) const {
    if (empty() || !std::ranges::all_of(cells, [&](Cell cell) { return space_.contains(cell); })) {
        return {Reflection{}};
    }
    const CellRect inside = geometry_.cellsOf(geometry_.screenOf(cells.front())).inset(1);
    return std::ranges::all_of(cells, [&](Cell cell) { return inside.contains(cell); })
               ? reflectionsAt(cells.front())
               : bySymmetry(cells.front());
}

std::vector<Reflection> Copies::reflectionsOf(const Entity& entity) const {
    std::vector<Cell> cells = entity.cells;
    cells.push_back(entity.to().value_or(entity.cell()));
    return reflectionsOf(cells);
}

std::vector<Cell> Copies::of(std::span<const Cell> cells) const {
    std::vector<Cell> all;
    for (const Cell cell : cells) {
        for (const Reflection& reflect : reflectionsAt(cell)) {
            all.push_back(reflect(cell));
        }
    }
    sortAndDeduplicate(all);
    return all;
}

CellValue Copies::flippedValue(MapLayer layer, CellValue value, Flip flip) const {
    if (value == 0 || flip == Flip::None) {
        return value;
    }
    if (layer == MapLayer::Fences) {
        return fencingOf(flippedSides(fencesIn(value), flip), flippedSides(barredExitsIn(value), flip));
    }
    if (layer == MapLayer::Turns) {
        return turnToward(flipped(*frontOf(value), flip));
    }
    return layer == MapLayer::Districts ? flippedDistrict(*districts_, value, flip) : value;
}

std::vector<std::pair<Cell, CellValue>> Copies::valuesFrom(MapLayer layer, Cell cell, CellValue value) const {
    std::map<Cell, CellValue> values;
    for (const Reflection& reflect : isCarried(layer) ? reflectionsAt(cell) : bySymmetry(cell)) {
        const CellValue copy = flippedValue(layer, value, reflect.flip);
        // A cell on an axis is its own copy, and so has each of its fences on both sides.
        if (const auto [entry, isNew] = values.emplace(reflect(cell), copy);
            !isNew && layer == MapLayer::Fences) {
            entry->second |= copy;
        }
    }
    return {values.begin(), values.end()};
}

bool canLinkScreens(const Map& map) {
    return map.geometry().hasScreens() && (!map.settings.link || map.settings.packing.isTrivial());
}

bool areAlike(const Entity& a, const Entity& b) {
    return a.type == b.type && a.cells == b.cells && a.values == b.values;
}

OptionalLayer withCopiesSet(OptionalLayer layer, const Map& map) {
    const Copies copies(map);
    std::vector<Cell> set;
    for (const Cell cell : layer.empty() || copies.empty() ? CellRect{} : map.geometry().cells()) {
        if (layer[cell] != 0) {
            set.push_back(cell);
        }
    }
    for (const Cell cell : copies.of(set)) {
        layer.set(cell, 1, map.geometry().worldSize());
    }
    return layer;
}

std::vector<Flip> sidesOf(Symmetry symmetry) {
    std::vector<Flip> sides{Flip::None};
    std::ranges::copy(infoOf(symmetry).flips, std::back_inserter(sides));
    return sides;
}

std::string_view sideName(Symmetry symmetry, Flip side) {
    constexpr std::array<std::string_view, 4> kQuarters{"north-west", "north-east", "south-west",
                                                        "south-east"};
    if (symmetry == Symmetry::MirrorBoth) {
        return kQuarters[static_cast<std::size_t>(side)];
    }
    const Compass first = symmetry == Symmetry::MirrorX ? Compass::West : Compass::North;
    return toString(side == Flip::None ? first : opposite(first));
}

bool isOnSide(const Copies& copies, Cell cell, Flip side) {
    const Cell first = flipped(cell, side, copies.space());
    return std::ranges::all_of(copies.bySymmetry(cell),
                               [&](const Reflection& reflect) { return first <= reflect(cell); });
}

} // namespace mapkiln
