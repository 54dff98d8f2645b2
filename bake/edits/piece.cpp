#include "bake/edits/piece.h"

#include "bake/base/cell_search.h"
#include "bake/edits/entity_edits.h"
#include "bake/map/entity_clashes.h"
#include "bake/map/styles.h"

#include <algorithm>

namespace mapkiln {

namespace {

constexpr Cell kCorner{0, 0};

Cell turnedIndex(Cell at, Size size, Turn turn) {
    switch (turn) {
    case Turn::FlipAcross: return {size.width - 1 - at.x, at.y};
    case Turn::FlipDown: return {at.x, size.height - 1 - at.y};
    case Turn::Clockwise: return {size.height - 1 - at.y, at.x};
    case Turn::Anticlockwise: break;
    }
    return {at.y, size.width - 1 - at.x};
}

Compass turnedFacing(Compass facing, Turn turn) {
    switch (turn) {
    case Turn::FlipAcross: return stepToward(facing).dx != 0 ? opposite(facing) : facing;
    case Turn::FlipDown: return stepToward(facing).dy != 0 ? opposite(facing) : facing;
    case Turn::Clockwise: return clockwise(facing);
    case Turn::Anticlockwise: break;
    }
    return clockwise(opposite(facing));
}

Piece::Values turnedValues(Piece::Values values, Turn turn) {
    const auto turned = [turn](Sides sides) {
        Sides result;
        for (const Compass side : kCompassOrder) {
            if (sides.has(side)) {
                result.add(turnedFacing(side, turn));
            }
        }
        return result;
    };
    CellValue& fencing = values[MapLayer::Fences];
    fencing = fencingOf(turned(fencesIn(fencing)), turned(barredExitsIn(fencing)));
    if (const std::optional<Compass> front = frontOf(values[MapLayer::Turns])) {
        values[MapLayer::Turns] = turnToward(turnedFacing(*front, turn));
    }
    return values;
}

Piece::Values valuesAt(const Map& map, Cell raw) {
    const Cell cell = map.geometry().locate(raw).value_or(raw);
    Piece::Values values;
    for (const MapLayer layer : kMapLayers) {
        values[layer] = isCarried(layer) ? map.valueAt(layer, cell) : 0;
    }
    return values;
}

/// Moves the piece's entities, and the ends of the warps that end inside it.
Entities movedEntitiesOf(const Piece& piece, const CellMove& moved) {
    Entities inside = piece.entities;
    for (const EntityId& id : piece.endingOutside) {
        inside.at(id).setTo(std::nullopt);
    }
    Entities after = convertPositions<Cell>(inside, moved);
    for (auto& [id, entity] : after) {
        entity.setTo(piece.endingOutside.contains(id) ? piece.entities.at(id).to() : entity.to());
    }
    return after;
}

void copyEntities(const Map& map, Piece& piece) {
    const auto indexOf = [&](Cell cell) { return piece.indexOf(map.geometry(), cell); };
    piece.entities = withoutCells({named(map.entities).begin(), map.entities.end()},
                                  [&](Cell cell) { return !indexOf(cell); });
    for (const auto& [id, entity] : piece.entities) {
        if (entity.to() && !indexOf(*entity.to())) {
            piece.endingOutside.insert(id);
        }
    }
    piece.entities = movedEntitiesOf(piece, indexOf);
    for (const Cell nest : map.nests()) {
        if (const std::optional<Cell> at = indexOf(nest)) {
            piece.nests.push_back(*at);
        }
    }
    std::sort(piece.nests.begin(), piece.nests.end());
}

} // namespace

std::vector<MapLayer> carriedLayers() {
    std::vector<MapLayer> layers;
    std::ranges::copy_if(kMapLayers, std::back_inserter(layers), isCarried);
    return layers;
}

Piece Piece::of(const Map& map, CellRect rect) {
    const Geometry& geometry = map.geometry();
    rect = rect.within(geometry.wraps ? CellRect{rect.origin, geometry.worldSize()} : geometry.cells());
    std::vector<Cell> cells;
    for (const Cell cell : rect) {
        cells.push_back(cell);
    }
    return of(map, cells);
}

Piece Piece::of(const Map& map, std::span<const Cell> rawCells) {
    if (rawCells.empty()) {
        return {};
    }
    const CellRect bounds = boundsOf(rawCells);
    Piece piece{bounds.origin, Grid<std::optional<Values>>(bounds.size)};
    for (const Cell cell : rawCells) {
        const Values& copied = piece.values[kCorner + (cell - bounds.origin)].emplace(valuesAt(map, cell));
        const Styles& styles = map.settings.art.styles;
        if (const auto style = styles.find(copied[MapLayer::Styles]); style != styles.end()) {
            piece.styles.try_emplace(style->first, style->second);
        }
    }
    copyEntities(map, piece);
    return piece;
}

Piece Piece::of(const Tiles& whole) {
    Piece piece{kCorner, Grid<std::optional<Values>>(whole.size()), {MapLayer::Walls}};
    for (const Cell at : whole.cells()) {
        piece.values[at].emplace()[MapLayer::Walls] = static_cast<CellValue>(whole[at]);
    }
    return piece;
}

std::vector<Cell> Piece::cells() const {
    std::vector<Cell> cells;
    for (const Cell at : values.cells()) {
        if (values[at]) {
            cells.push_back(origin + (at - kCorner));
        }
    }
    return cells;
}

std::optional<Cell> Piece::indexOf(const Geometry& geometry, Cell raw) const {
    const Size world = geometry.worldSize();
    const std::optional<Cell> first =
        geometry.wraps ? geometry.locate(kCorner + (raw - origin)) : kCorner + (raw - origin);
    for (int y = first->y; y >= 0 && y < values.size().height; y += world.height) {
        for (int x = first->x; x >= 0 && x < values.size().width; x += world.width) {
            if (values[{x, y}]) {
                return Cell{x, y};
            }
        }
    }
    return std::nullopt;
}

Tiles Piece::tiles(Tile gap) const {
    Tiles whole(values.size());
    for (const Cell at : values.cells()) {
        whole[at] = values[at] ? static_cast<Tile>((*values[at])[MapLayer::Walls]) : gap;
    }
    return whole;
}

Piece turned(const Piece& piece, Turn turn) {
    const Size size = piece.values.size();
    const Size after =
        turn == Turn::FlipAcross || turn == Turn::FlipDown ? size : Size{size.height, size.width};
    // Halves round toward zero, so that four rotations come back to the same place.
    Piece result{piece.origin + Offset{(size.width - after.width) / 2, (size.height - after.height) / 2},
                 Grid<std::optional<Piece::Values>>(after), piece.layers};
    for (const Cell at : piece.values.cells()) {
        if (piece.values[at]) {
            result.values[turnedIndex(at, size, turn)] = turnedValues(*piece.values[at], turn);
        }
    }
    result.entities = movedEntitiesOf(piece, [&](Cell at) { return turnedIndex(at, size, turn); });
    result.endingOutside = piece.endingOutside;
    result.styles = piece.styles;
    std::ranges::transform(piece.nests, std::back_inserter(result.nests),
                           [&](Cell at) { return turnedIndex(at, size, turn); });
    std::sort(result.nests.begin(), result.nests.end());
    for (auto& [id, entity] : result.entities) {
        entity.turn([turn](Compass direction) { return turnedFacing(direction, turn); });
    }
    return result;
}

Patch layersPatch(const Map& map, const Piece& piece, const Piece* lifted) {
    Patch patch;
    std::array<StyleId, kMaxStyles + 1> idsInMap{};
    if (!piece.styles.empty()) {
        Settings settings = map.settings;
        for (const auto& [id, style] : piece.styles) {
            idsInMap[id] = adoptStyle(settings.art.styles, style).value_or(kNoStyle);
        }
        patch = Patch::between(map.settings, settings);
    }
    for (const MapLayer layer : piece.layers) {
        if (!map.mayEdit(layer)) {
            continue;
        }
        std::vector<CellAssignment> assignments;
        for (const Cell raw : lifted != nullptr ? lifted->cells() : std::vector<Cell>{}) {
            assignments.emplace_back(raw, 0);
        }
        for (const Cell raw : piece.cells()) {
            const CellValue value = (*piece.values[kCorner + (raw - piece.origin)])[layer];
            assignments.emplace_back(raw, layer == MapLayer::Styles ? idsInMap[value] : value);
        }
        patch = patch.then(Patch::assigning(map, layer, std::move(assignments)));
    }
    return patch;
}

Patch pastePatch(const Map& map, const Piece& piece) {
    Patch patch = layersPatch(map, piece);
    const Geometry& geometry = map.geometry();
    Entities copies =
        movedEntitiesOf(piece, [&](Cell at) { return geometry.locate(piece.origin + (at - kCorner)); });
    std::erase_if(copies, [&](const auto& entry) {
        const Entity& copy = entry.second;
        return !allows(map.profile, copy.type) || (copy.to() && !geometry.contains(*copy.to()));
    });
    patch.entities = Patch::between(map.entities, withAdded(map.entities, copies)).entities;
    return patch;
}

Patch movePatch(const Map& map, const Piece& lifted, const Piece& placed, std::optional<Turn> turn) {
    const Geometry& geometry = map.geometry();
    // What is not lifted, or would leave the world, stays where it is.
    const auto carried = [&](Cell cell) -> std::optional<Cell> {
        const std::optional<Cell> at = lifted.indexOf(geometry, cell);
        return at ? geometry.locate(placed.origin +
                                    ((turn ? turnedIndex(*at, lifted.values.size(), *turn) : *at) - kCorner))
                  : std::nullopt;
    };
    Entities moved =
        convertPositions<Cell>(map.entities, [&](Cell cell) { return carried(cell).value_or(cell); });
    for (auto& [id, entity] : moved) {
        if (turn && std::ranges::all_of(map.entities.at(id).cells,
                                        [&](Cell cell) { return carried(cell).has_value(); })) {
            entity.turn([&](Compass direction) { return turnedFacing(direction, *turn); });
        }
    }
    // Entities that cannot go there hold the walls back too, or the two would part company.
    if (findClash(moved)) {
        return {};
    }
    return layersPatch(map, placed, &lifted).then(entityPatch(map, std::move(moved)));
}

std::vector<Cell> sameTileArea(const Terrain& terrain, Cell raw, const std::function<bool(Cell)>& isAllowed) {
    const std::optional<Cell> first = terrain.geometry().locate(raw);
    if (!first) {
        return {};
    }
    Grid<bool> taken(terrain.tiles().size());
    taken[*first] = true;
    const auto step = [](Cell from, Compass direction) {
        return std::optional(from + stepToward(direction));
    };
    return CellSearch().run(raw, step, [&](Cell /*from*/, Cell onto) {
        const std::optional<Cell> cell = terrain.geometry().locate(onto);
        if (!cell || taken[*cell] || terrain[*cell] != terrain[*first] || (isAllowed && !isAllowed(*cell))) {
            return false;
        }
        taken[*cell] = true;
        return true;
    });
}

} // namespace mapkiln
