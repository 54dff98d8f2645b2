#pragma once

#include "bake/base/grid.h"
#include "bake/base/sides.h"
#include "bake/map/geometry.h"
#include "bake/map/layers.h"

namespace mapkiln {

enum class Tile : std::uint8_t { Open, Wall };

constexpr Tile inverted(Tile tile) {
    return tile == Tile::Wall ? Tile::Open : Tile::Wall;
}

using Tiles = Grid<Tile>;

/// Writes one of two pixel values for each tile.
void colourTiles(std::span<const Tile> tiles, std::uint32_t open, std::uint32_t wall, std::uint32_t* pixels);

/// A value of the fences layer has a cell's fences in its low four bits, and its barred exits in the high
/// four.
constexpr CellValue fencingOf(Sides fences, Sides barredExits) {
    return static_cast<CellValue>(fences.bits | barredExits.bits << 4U);
}
constexpr Sides fencesIn(CellValue fencing) {
    return {static_cast<std::uint8_t>(fencing & 15U)};
}
constexpr Sides barredExitsIn(CellValue fencing) {
    return {static_cast<std::uint8_t>(fencing >> 4U)};
}

/// The walls and fences of a world, with the geometry that gives them neighbours. A fence is a wall between
/// two cells. Either cell, or both, may hold it, and it stops steps in both directions. A cell may also
/// have barred exits: sides that cannot be crossed from that cell, and can from its neighbour.
class Terrain {
public:
    explicit Terrain(const Geometry& geometry, Tile fill = Tile::Open)
        : geometry_(geometry), tiles_(geometry.worldSize(), fill) {}

    const Geometry& geometry() const { return geometry_; }
    const Tiles& tiles() const { return tiles_; }

    Tile operator[](Cell cell) const { return tiles_[cell]; }
    void set(Cell cell, Tile tile) { tiles_[cell] = tile; }
    std::span<Tile> row(int y) { return tiles_.row(y); }

    bool hasFences() const { return !fences_.empty(); }
    const OptionalLayer& fences() const { return fences_; }
    /// Only the fences that this cell holds. Ask `isFenced` whether a side has one.
    Sides fencesHeldBy(Cell cell) const { return fencesIn(fences_[cell]); }
    Sides barredExitsOf(Cell cell) const { return barredExitsIn(fences_[cell]); }
    void setFences(Cell cell, Sides sides) { setFencing(cell, fencingOf(sides, barredExitsOf(cell))); }
    void setFencing(Cell cell, CellValue fencing) { fences_.set(cell, fencing, tiles_.size()); }
    void barExit(Cell cell, Compass side);
    bool hasBarredExits() const;
    /// Whether some step cannot be taken back, or is diagonal. `Regions` then do not say what can be reached.
    bool hasUnevenSteps() const { return geometry_.hasDiagonals || hasBarredExits(); }
    /// Gives the fence to the cells on both sides, so that a copy of either cell has it.
    void addFence(Cell cell, Compass side);
    bool isFenced(Cell cell, Compass side) const {
        if (!hasFences()) [[likely]] {
            return false;
        }
        const std::optional<Cell> across = geometry_.neighbour(cell, side);
        return across && (fencesHeldBy(cell).has(side) || fencesHeldBy(*across).has(opposite(side)));
    }

    /// Takes raw coordinates. Everything outside a bounded world is wall.
    bool isWall(Cell raw) const {
        if (geometry_.contains(raw)) [[likely]] {
            return tiles_[raw] == Tile::Wall;
        }
        return !geometry_.wraps || tiles_[geometry_.wrap(raw)] == Tile::Wall;
    }
    bool isOpen(Cell raw) const { return !isWall(raw); }

    /// Whether a side of a cell may be crossed from that cell, whatever fills the two cells. Only this
    /// function and `findStretches` decide that.
    bool mayCross(Cell from, Compass direction) const {
        return (geometry_.wraps || geometry_.contains(from + stepToward(direction))) &&
               !isFenced(from, direction) && !barredExitsOf(from).has(direction);
    }

    /// For digging: the cell across a side that may be crossed, even if it is a wall.
    std::optional<Cell> crossFrom(Cell from, Compass direction) const {
        return mayCross(from, direction) ? geometry_.neighbour(from, direction) : std::nullopt;
    }

    /// The rule of a step: returns the cell that the step ends on, or nothing if it may not be taken. `from`
    /// need not be open.
    std::optional<Cell> stepFrom(Cell from, Compass direction) const {
        if (!mayCross(from, direction)) {
            return std::nullopt;
        }
        const Cell onto = geometry_.wrap(from + stepToward(direction));
        return tiles_[onto] == Tile::Open ? std::optional(onto) : std::nullopt;
    }

    /// The same for a diagonal step, which goes in this direction and in the one clockwise of it. Only some
    /// worlds have such steps. One may pass between two walls, but needs a way round the corner that crosses
    /// no fence or barred exit.
    std::optional<Cell> diagonalStepFrom(Cell from, Compass direction) const;

    /// Like `stepFrom`, for a step that can also be taken back. `from` must be open.
    std::optional<Cell> reversibleStepFrom(Cell from, Compass direction) const {
        const std::optional<Cell> onto = stepFrom(from, direction);
        return onto && mayCross(*onto, opposite(direction)) ? onto : std::nullopt;
    }

    /// For searching backward: the neighbour on this side of `to`, if the side may be crossed from there.
    std::optional<Cell> crossingInto(Cell to, Compass side) const {
        const std::optional<Cell> from = geometry_.neighbour(to, side);
        return from && mayCross(*from, opposite(side)) ? from : std::nullopt;
    }

    /// `reversibleStepFrom` for a whole row at once, ignoring the wrap. A stretch is a longest run of open
    /// cells that such steps join. Writes each one's first column and the column after its last, and returns
    /// the part of `columns` that it filled. `columns` must be twice as long as the row.
    std::span<const int> findStretches(int y, std::span<int> columns) const;

    /// Compares only the tiles. The other must be as large.
    bool hasSameRow(const Terrain& other, int y) const;

    /// A copy of the tiles in a rectangle, which may run across the wrap.
    Tiles copy(const CellRect& rect) const;
    /// One screen as a bounded world of its own.
    Terrain screenAlone(Screen screen) const;
    /// Pastes tiles with their north-west corner at `origin`. Tiles outside a bounded world are dropped.
    void paste(const Tiles& tiles, Cell origin);

    bool operator==(const Terrain&) const = default;

private:
    std::span<const int> findFencedStretches(int y, std::span<int> columns) const;

    Geometry geometry_;
    Tiles tiles_;
    OptionalLayer fences_;
};

/// One fence, named by the cell to its west or north.
struct Fence {
    Cell cell;
    /// East or south.
    Compass side = Compass::East;

    bool operator==(const Fence&) const = default;
};

/// Each fence on the east or south side of these cells that has an open cell beside it, in reading order.
std::vector<Fence> exposedFences(const Terrain& terrain, const CellRect& cells);

} // namespace mapkiln
