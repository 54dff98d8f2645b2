#pragma once

#include "bake/base/grid.h"
#include "bake/map/geometry.h"

namespace mapkiln {

enum class Tile : std::uint8_t { Open, Wall };

constexpr Tile inverted(Tile tile) {
    return tile == Tile::Wall ? Tile::Open : Tile::Wall;
}

using Tiles = Grid<Tile>;

/// Writes one of two pixel values for each tile.
void colourTiles(std::span<const Tile> tiles, std::uint32_t open, std::uint32_t wall, std::uint32_t* pixels);

/// The walls of a world, with the geometry that gives them neighbours.
class Terrain {
public:
    explicit Terrain(const Geometry& geometry, Tile fill = Tile::Open)
        : geometry_(geometry), tiles_(geometry.worldSize(), fill) {}

    const Geometry& geometry() const { return geometry_; }
    const Tiles& tiles() const { return tiles_; }

    Tile operator[](Cell cell) const { return tiles_[cell]; }
    void set(Cell cell, Tile tile) { tiles_[cell] = tile; }
    std::span<Tile> row(int y) { return tiles_.row(y); }

    /// Takes raw coordinates. Everything outside a bounded world is wall.
    bool isWall(Cell raw) const {
        if (geometry_.contains(raw)) [[likely]] {
            return tiles_[raw] == Tile::Wall;
        }
        return !geometry_.wraps || tiles_[geometry_.wrap(raw)] == Tile::Wall;
    }
    bool isOpen(Cell raw) const { return !isWall(raw); }

    std::optional<Cell> openNeighbour(Cell cell, Compass direction) const {
        const std::optional<Cell> next = geometry_.neighbour(cell, direction);
        return next && tiles_[*next] == Tile::Open ? next : std::nullopt;
    }

    /// The other must be as large.
    bool hasSameRow(const Terrain& other, int y) const;

    /// A copy of the tiles in a rectangle, which may run across the wrap.
    Tiles copy(const CellRect& rect) const;
    /// One screen as a bounded world of its own.
    Terrain screenAlone(Screen screen) const;
    /// Pastes tiles with their north-west corner at `origin`. Tiles outside a bounded world are dropped.
    void paste(const Tiles& tiles, Cell origin);

    bool operator==(const Terrain&) const = default;

private:
    Geometry geometry_;
    Tiles tiles_;
};

} // namespace mapkiln
