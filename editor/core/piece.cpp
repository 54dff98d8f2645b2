#include "editor/core/piece.h"

namespace mapkiln {

namespace {

constexpr Cell kCorner{0, 0};

} // namespace

Piece Piece::of(const Terrain& terrain, CellRect rect) {
    const Geometry& geometry = terrain.geometry();
    rect = rect.within(geometry.wraps ? CellRect{rect.origin, geometry.worldSize()} : geometry.cells());
    return rect.empty() ? Piece{} : of(terrain.copy(rect)).movedBy(rect.origin - kCorner);
}

Piece Piece::of(const Terrain& terrain, std::span<const Cell> rawCells) {
    if (rawCells.empty()) {
        return {};
    }
    const CellRect bounds = boundsOf(rawCells);
    Piece piece{bounds.origin, Grid<std::optional<Tile>>(bounds.size)};
    for (const Cell cell : rawCells) {
        piece.tiles[kCorner + (cell - bounds.origin)] = terrain.isWall(cell) ? Tile::Wall : Tile::Open;
    }
    return piece;
}

Piece Piece::of(const Tiles& whole) {
    Piece piece{kCorner, Grid<std::optional<Tile>>(whole.size())};
    for (const Cell at : whole.cells()) {
        piece.tiles[at] = whole[at];
    }
    return piece;
}

std::vector<Cell> Piece::cells() const {
    std::vector<Cell> cells;
    for (const Cell at : tiles.cells()) {
        if (tiles[at]) {
            cells.push_back(origin + (at - kCorner));
        }
    }
    return cells;
}

bool Piece::covers(const Geometry& geometry, Cell raw) const {
    const Size world = geometry.worldSize();
    const std::optional<Cell> first =
        geometry.wraps ? geometry.locate(kCorner + (raw - origin)) : kCorner + (raw - origin);
    for (int y = first->y; y >= 0 && y < tiles.size().height; y += world.height) {
        for (int x = first->x; x >= 0 && x < tiles.size().width; x += world.width) {
            if (tiles[{x, y}]) {
                return true;
            }
        }
    }
    return false;
}

Tiles Piece::solid(Tile gap) const {
    Tiles whole(tiles.size());
    for (const Cell at : tiles.cells()) {
        whole[at] = tiles[at].value_or(gap);
    }
    return whole;
}

Piece turned(const Piece& piece, Turn turn) {
    const Size size = piece.tiles.size();
    const Size after =
        turn == Turn::FlipAcross || turn == Turn::FlipDown ? size : Size{size.height, size.width};
    const auto placeOf = [&](Cell at) -> Cell {
        switch (turn) {
        case Turn::FlipAcross: return {size.width - 1 - at.x, at.y};
        case Turn::FlipDown: return {at.x, size.height - 1 - at.y};
        case Turn::Clockwise: return {size.height - 1 - at.y, at.x};
        case Turn::Anticlockwise: break;
        }
        return {at.y, size.width - 1 - at.x};
    };
    // Halves round toward zero, so that four turns come back to the same place.
    Piece result{piece.origin + Offset{(size.width - after.width) / 2, (size.height - after.height) / 2},
                 Grid<std::optional<Tile>>(after)};
    for (const Cell at : piece.tiles.cells()) {
        result.tiles[placeOf(at)] = piece.tiles[at];
    }
    return result;
}

Patch laying(const Terrain& terrain, const Piece& piece, const Piece* lifted) {
    Terrain after = terrain;
    const auto set = [&](Cell raw, Tile tile) {
        if (const std::optional<Cell> cell = terrain.geometry().locate(raw)) {
            after.set(*cell, tile);
        }
    };
    if (lifted != nullptr) {
        for (const Cell raw : lifted->cells()) {
            set(raw, Tile::Open);
        }
    }
    for (const Cell raw : piece.cells()) {
        set(raw, *piece.tiles[kCorner + (raw - piece.origin)]);
    }
    return Patch::between(terrain, after);
}

std::vector<Cell> sameTileArea(const Terrain& terrain, Cell raw, const std::function<bool(Cell)>& isAllowed) {
    const std::optional<Cell> first = terrain.geometry().locate(raw);
    if (!first) {
        return {};
    }
    Grid<bool> taken(terrain.tiles().size());
    taken[*first] = true;
    std::vector<Cell> area{raw};
    for (std::size_t head = 0; head < area.size(); ++head) {
        for (const Compass direction : kCompassOrder) {
            const Cell next = area[head] + stepToward(direction);
            const std::optional<Cell> cell = terrain.geometry().locate(next);
            if (cell && !taken[*cell] && terrain[*cell] == terrain[*first] &&
                (!isAllowed || isAllowed(*cell))) {
                taken[*cell] = true;
                area.push_back(next);
            }
        }
    }
    return area;
}

} // namespace mapkiln
