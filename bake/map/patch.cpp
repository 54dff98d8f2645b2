#include "bake/map/patch.h"

#include "bake/base/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

namespace mapkiln {

namespace {

Cell keyOf(const CellChange& change) {
    return change.cell;
}

const EntityId& keyOf(const EntityChange& change) {
    return change.id;
}

/// Merges two sorted lists. An item in both keeps the first's `before` and takes the second's `after`.
template <typename Change>
std::vector<Change> composed(const std::vector<Change>& first, const std::vector<Change>& second) {
    std::vector<Change> both;
    both.reserve(first.size() + second.size());
    auto next = second.begin();
    for (Change change : first) {
        for (; next != second.end() && keyOf(*next) < keyOf(change); ++next) {
            both.push_back(*next);
        }
        if (next != second.end() && keyOf(*next) == keyOf(change)) {
            change.after = (next++)->after;
        }
        if (change.before != change.after) {
            both.push_back(change);
        }
    }
    both.insert(both.end(), next, second.end());
    return both;
}

template <typename Value>
std::optional<ValueChange<Value>> changeBetween(const Value& before, const Value& after) {
    return before == after ? std::nullopt : std::optional(ValueChange<Value>{before, after});
}

template <typename Value>
std::optional<ValueChange<Value>> composed(const std::optional<ValueChange<Value>>& first,
                                           const std::optional<ValueChange<Value>>& second) {
    if (first && second) {
        return changeBetween(first->before, second->after);
    }
    return first ? first : second;
}

CellChange wallChange(Cell cell, Tile after) {
    return {cell, static_cast<CellValue>(inverted(after)), static_cast<CellValue>(after)};
}

} // namespace

std::vector<CellChange> composedChanges(const std::vector<CellChange>& first,
                                        const std::vector<CellChange>& second) {
    return composed(first, second);
}

void applyChanges(std::span<const EntityChange> changes, Entities& entities) {
    for (const EntityChange& change : changes) {
        setEntity(entities, change.id, change.after);
    }
}

std::string toString(const MapShape& shape) {
    if (const std::optional<Size> space = shape.geometry.oneSpace) {
        return fmt::format("{}, one space of {}{}", shape.profile.name, toString(*space),
                           shape.geometry.wraps ? ", wrapping" : "");
    }
    return fmt::format("{}, {} screens of {}{}", shape.profile.name, toString(shape.geometry.screenCount),
                       toString(shape.geometry.screenSize), shape.geometry.wraps ? ", wrapping" : "");
}

Patch Patch::painting(const Terrain& terrain, std::span<const Cell> rawCells, Tile tile) {
    Patch patch;
    std::vector<CellChange>& walls = patch.cells[MapLayer::Walls];
    for (const Cell raw : rawCells) {
        const std::optional<Cell> cell = terrain.geometry().locate(raw);
        if (cell && terrain[*cell] != tile) {
            walls.push_back(wallChange(*cell, tile));
        }
    }
    std::sort(walls.begin(), walls.end(),
              [](const CellChange& a, const CellChange& b) { return a.cell < b.cell; });
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    return patch;
}

Patch Patch::assigning(const Map& map, MapLayer layer, std::vector<CellAssignment> assignments) {
    std::erase_if(assignments, [&](const CellAssignment& raw) { return !map.geometry().locate(raw.first); });
    for (auto& [cell, value] : assignments) {
        cell = map.geometry().wrap(cell);
    }
    std::stable_sort(assignments.begin(), assignments.end(),
                     [](const CellAssignment& a, const CellAssignment& b) { return a.first < b.first; });
    Patch patch;
    for (std::size_t index = 0; index < assignments.size(); ++index) {
        const auto [cell, value] = assignments[index];
        const bool isLast = index + 1 == assignments.size() || assignments[index + 1].first != cell;
        if (isLast && value != map.valueAt(layer, cell)) {
            patch.cells[layer].push_back({cell, map.valueAt(layer, cell), value});
        }
    }
    return patch;
}

Patch Patch::filling(const Map& map, MapLayer layer, std::span<const Cell> rawCells, CellValue value) {
    std::vector<CellAssignment> assignments;
    assignments.reserve(rawCells.size());
    for (const Cell raw : rawCells) {
        assignments.emplace_back(raw, value);
    }
    return assigning(map, layer, std::move(assignments));
}

Patch Patch::between(const Map& before, const Map& after) {
    Patch patch = between(before.entities, after.entities);
    patch.settings = changeBetween(before.settings, after.settings);
    patch.shape = changeBetween(MapShape::of(before), MapShape::of(after));
    const std::array corners{Cell{}, before.geometry().cells().last(), after.geometry().cells().last()};
    for (const MapLayer layer : kMapLayers) {
        for (const Cell cell : boundsOf(corners)) {
            if (const CellChange change{cell, before.valueAt(layer, cell), after.valueAt(layer, cell)};
                change.before != change.after) {
                patch.cells[layer].push_back(change);
            }
        }
    }
    return patch;
}

Patch Patch::between(const Terrain& before, const Terrain& after) {
    assert(before.geometry() == after.geometry());
    Patch patch;
    const auto [width, height] = before.tiles().size();
    for (int y = 0; y < height; ++y) {
        for (const Cell cell : CellRect{{0, y}, {before.hasSameRow(after, y) ? 0 : width, 1}}) {
            if (before[cell] != after[cell]) {
                patch.cells[MapLayer::Walls].push_back(wallChange(cell, after[cell]));
            }
        }
    }
    for (const Cell cell : before.fences() == after.fences() ? CellRect{} : before.tiles().cells()) {
        if (before.fences()[cell] != after.fences()[cell]) {
            patch.cells[MapLayer::Fences].push_back({cell, before.fences()[cell], after.fences()[cell]});
        }
    }
    return patch;
}

Patch Patch::between(const Entities& before, const Entities& after) {
    Patch patch;
    auto old = before.begin();
    for (const auto& [id, entity] : after) {
        for (; old != before.end() && old->first < id; ++old) {
            patch.entities.push_back({old->first, old->second, std::nullopt});
        }
        if (old == before.end() || old->first != id) {
            patch.entities.push_back({id, std::nullopt, entity});
        } else if (const Entity& was = (old++)->second; was != entity) {
            patch.entities.push_back({id, was, entity});
        }
    }
    for (; old != before.end(); ++old) {
        patch.entities.push_back({old->first, old->second, std::nullopt});
    }
    return patch;
}

Patch Patch::between(const Settings& before, const Settings& after) {
    Patch patch;
    patch.settings = changeBetween(before, after);
    return patch;
}

bool Patch::keepsSettingsBesideStyles() const {
    if (!settings) {
        return true;
    }
    Settings restyled = settings->before;
    restyled.art.styles = settings->after.art.styles;
    return restyled == settings->after;
}

bool Patch::changesOnlyPaint() const {
    return std::ranges::all_of(kMapLayers,
                               [&](MapLayer layer) { return isPaint(layer) || cells[layer].empty(); }) &&
           entities.empty() && !shape && !empty() && keepsSettingsBesideStyles();
}

Patch Patch::reversed() const {
    Patch back = *this;
    const auto reverse = [](auto& change) { std::swap(change.before, change.after); };
    for (const MapLayer layer : kMapLayers) {
        std::for_each(back.cells[layer].begin(), back.cells[layer].end(), reverse);
    }
    std::for_each(back.entities.begin(), back.entities.end(), reverse);
    if (back.settings) {
        reverse(*back.settings);
    }
    if (back.shape) {
        reverse(*back.shape);
    }
    return back;
}

Patch Patch::then(const Patch& next) const {
    Patch both{{},
               composed(entities, next.entities),
               composed(settings, next.settings),
               composed(shape, next.shape)};
    for (const MapLayer layer : kMapLayers) {
        both.cells[layer] = composed(cells[layer], next.cells[layer]);
    }
    return both;
}

std::vector<Screen> Patch::touchedScreens(const Geometry& geometry) const {
    std::vector<Screen> screens;
    for (const CellChange& change : walls()) {
        screens.push_back(geometry.screenOf(change.cell));
    }
    for (const CellChange& change : fences()) {
        screens.push_back(geometry.screenOf(change.cell));
    }
    std::sort(screens.begin(), screens.end());
    screens.erase(std::unique(screens.begin(), screens.end()), screens.end());
    return screens;
}

void Patch::applyTo(Map& map) const {
    if (shape) {
        assert(MapShape::of(map) == shape->before);
        map.profile = shape->after.profile;
        map.resize(shape->after.geometry);
    }
    for (const MapLayer layer : kMapLayers) {
        for (const CellChange& change : cells[layer]) {
            if (map.geometry().contains(change.cell)) {
                assert(map.valueAt(layer, change.cell) == change.before);
                map.setValue(layer, change.cell, change.after);
            }
        }
    }
    assert(std::ranges::all_of(entities, [&](const EntityChange& change) {
        return findEntity(map.entities, change.id) == change.before;
    }));
    applyChanges(entities, map.entities);
    if (settings) {
        assert(map.settings == settings->before);
        map.settings = settings->after;
    }
}

std::string toString(const Patch& patch) {
    const std::vector<CellChange>& walls = patch.walls();
    const auto walled = std::count_if(
        walls.begin(), walls.end(), [](const CellChange& change) { return change.newTile() == Tile::Wall; });
    const auto opened = std::ssize(walls) - walled;
    if (opened > 0 && walled > 0) {
        return counted(opened, "cell") + " opened, " + std::to_string(walled) + " walled";
    }
    if (!walls.empty()) {
        return counted(walls.size(), "cell") + (opened > 0 ? " opened" : " walled");
    }
    if (!patch.fences().empty()) {
        return "the fences of " + counted(patch.fences().size(), "cell") + " changed";
    }
    if (patch.changesOnlyPaint()) {
        return "the paint changed";
    }
    const auto isNest = [](const EntityChange& change) {
        return !change.id.isNamed() && change.id.type() == EntityType::Nest;
    };
    if (!patch.entities.empty() && std::ranges::all_of(patch.entities, isNest)) {
        return counted(patch.entities.size(), "nest") + " moved";
    }
    return patch.empty() ? "nothing changed" : "setup changed";
}

} // namespace mapkiln
