#include "bake/map/terrain.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace mapkiln {

namespace {

constexpr int kBitsAtOnce = 64;

/// A bit for each tile, from the lowest. One multiplication gathers the low bits of eight bytes.
std::uint64_t wallBits(const Tile* tiles, int count) {
    static_assert(sizeof(Tile) == 1 && Tile::Open == Tile{0} && Tile::Wall == Tile{1});
    std::uint64_t bits = 0;
    int at = 0;
    for (; std::endian::native == std::endian::little && at + 8 <= count; at += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, tiles + at, sizeof bytes);
        bits |= (bytes * 0x0102040810204080U >> 56U) << at;
    }
    for (; at < count; ++at) {
        bits |= static_cast<std::uint64_t>(tiles[at]) << at;
    }
    return bits;
}

} // namespace

void colourTiles(std::span<const Tile> tiles, std::uint32_t open, std::uint32_t wall, std::uint32_t* pixels) {
    std::ranges::transform(tiles, pixels, [=](Tile tile) { return tile == Tile::Wall ? wall : open; });
}

void Terrain::addFence(Cell cell, Compass side) {
    const auto hold = [this](Cell holder, Compass held) {
        Sides sides = fencesHeldBy(holder);
        sides.add(held);
        setFences(holder, sides);
    };
    if (const std::optional<Cell> across = geometry_.neighbour(cell, side)) {
        hold(cell, side);
        hold(*across, opposite(side));
    }
}

void Terrain::barExit(Cell cell, Compass side) {
    Sides barred = barredExitsOf(cell);
    barred.add(side);
    setFencing(cell, fencingOf(fencesHeldBy(cell), barred));
}

bool Terrain::hasBarredExits() const {
    return hasFences() && std::ranges::any_of(fences_.rows(0, tiles_.size().height), [](CellValue fencing) {
               return barredExitsIn(fencing) != Sides{};
           });
}

std::optional<Cell> Terrain::diagonalStepFrom(Cell from, Compass direction) const {
    if (!geometry_.hasDiagonals) {
        return std::nullopt;
    }
    const auto roundCorner = [&](Compass first, Compass second) {
        const std::optional<Cell> corner = crossFrom(from, first);
        return corner ? stepFrom(*corner, second) : std::nullopt;
    };
    const std::optional<Cell> onto = roundCorner(direction, clockwise(direction));
    return onto ? onto : roundCorner(clockwise(direction), direction);
}

std::span<const int> Terrain::findFencedStretches(int y, std::span<int> columns) const {
    const std::span<const Tile> row = tiles_.row(y);
    const std::span<const CellValue> held = fences_.rows(y, 1);
    constexpr CellValue kEastBits = fencingOf(Sides::of({Compass::East}), Sides::of({Compass::East}));
    constexpr CellValue kWestBits = fencingOf(Sides::of({Compass::West}), Sides::of({Compass::West}));
    const auto joinsNext = [&](int x) {
        return x >= 0 && x + 1 < std::ssize(row) && row[x] == Tile::Open && row[x + 1] == Tile::Open &&
               (held[x] & kEastBits) == 0 && (held[x + 1] & kWestBits) == 0;
    };
    std::size_t count = 0;
    for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] == Tile::Open && !joinsNext(x - 1)) {
            columns[count++] = x;
        }
        if (row[x] == Tile::Open && !joinsNext(x)) {
            columns[count++] = x + 1;
        }
    }
    return columns.first(count);
}

std::span<const int> Terrain::findStretches(int y, std::span<int> columns) const {
    if (std::ranges::any_of(fences_.rows(y, 1), [](CellValue sides) { return sides != 0; })) {
        return findFencedStretches(y, columns);
    }
    const int width = tiles_.size().width;
    const Tile* row = &tiles_[{0, y}];
    std::size_t count = 0;
    for (int x = 0; x < width; x += kBitsAtOnce) {
        const int cells = std::min(width - x, kBitsAtOnce);
        const std::uint64_t walls = wallBits(row + x, cells);
        const std::uint64_t wallBefore = x == 0 || row[x - 1] == Tile::Wall ? 1 : 0;
        std::uint64_t changes =
            (walls ^ (walls << 1U | wallBefore)) & (~std::uint64_t{0} >> (kBitsAtOnce - cells));
        for (; changes != 0; changes &= changes - 1) {
            columns[count++] = x + std::countr_zero(changes);
        }
    }
    if (count % 2 != 0) {
        columns[count++] = width;
    }
    return columns.first(count);
}

bool Terrain::hasSameRow(const Terrain& other, int y) const {
    return std::memcmp(tiles_.row(y).data(), other.tiles_.row(y).data(), tiles_.size().width) == 0;
}

Tiles Terrain::copy(const CellRect& rect) const {
    Tiles piece(rect.size);
    if (!rect.empty() && geometry_.contains(rect.origin) && geometry_.contains(rect.last())) {
        for (int y = 0; y < rect.size.height; ++y) {
            std::copy_n(&tiles_[rect.origin + Offset{0, y}], rect.size.width, &piece[{0, y}]);
        }
        return piece;
    }
    for (const Cell at : piece.cells()) {
        piece[at] = isWall(rect.origin + Offset{at.x, at.y}) ? Tile::Wall : Tile::Open;
    }
    return piece;
}

void Terrain::paste(const Tiles& tiles, Cell origin) {
    if (const CellRect area{origin, tiles.size()}; !area.empty() && area.within(geometry_.cells()) == area) {
        for (int y = 0; y < area.size.height; ++y) {
            std::ranges::copy(tiles.row(y), &tiles_[origin + Offset{0, y}]);
        }
        return;
    }
    for (const Cell at : tiles.cells()) {
        if (const std::optional<Cell> cell = geometry_.locate(origin + Offset{at.x, at.y})) {
            tiles_[*cell] = tiles[at];
        }
    }
}

Terrain Terrain::screenAlone(Screen screen) const {
    Terrain alone({{1, 1}, geometry_.screenSize, false});
    alone.tiles_ = copy(geometry_.cellsOf(screen));
    for (const Cell at : hasFences() ? alone.tiles_.cells() : CellRect{}) {
        alone.setFencing(at, fences_[geometry_.cellAt(screen, {at.x, at.y})]);
    }
    return alone;
}

std::vector<Fence> exposedFences(const Terrain& terrain, const CellRect& cells) {
    std::vector<Fence> fences;
    for (const Cell cell : terrain.hasFences() ? cells.within(terrain.geometry().cells()) : CellRect{}) {
        for (const Compass side : {Compass::East, Compass::South}) {
            if (terrain.isFenced(cell, side) &&
                (terrain.isOpen(cell) || terrain.isOpen(cell + stepToward(side)))) {
                fences.push_back({cell, side});
            }
        }
    }
    return fences;
}

} // namespace mapkiln
