#include "bake/edits/generate/screen_stamp.h"

#include "bake/paths/flood.h"
#include "bake/paths/screen_table.h"

namespace mapkiln {
namespace {

Tiles drawOnce(Size size, const Pattern& pattern, Random& random) {
    Terrain screen({{1, 1}, size, false}, Tile::Wall);
    const CellRect ring = screen.geometry().cells().inset(1);
    if (ring.empty()) {
        return screen.tiles();
    }
    screen.paste(Tiles(ring.size, Tile::Open), ring.origin);
    if (const CellRect interior = ring.inset(1); !interior.empty()) {
        Tiles floor(interior.size, Tile::Open);
        pattern.draw(floor, random);
        screen.paste(floor, interior.origin);
    }
    const Flood fromRing(screen, ring.origin);
    for (const Cell cell : ring) {
        if (fromRing.distance(cell) == kUnreachable) {
            screen.set(cell, Tile::Wall);
        }
    }
    return screen.tiles();
}

} // namespace

Tiles stampScreen(Size size, const Pattern& pattern, Random& random) {
    Tiles tiles = drawOnce(size, pattern, random);
    if (ScreenTable::maxPossibleSteps(size) <= kL1Bound) {
        return tiles;
    }
    // A door adds one step at each end of a path, or two in a corner. Clear random rows until the longest
    // path fits.
    constexpr Steps kDoorSteps = 4;
    while (ScreenTable(tiles).longest().steps + kDoorSteps > kL1Bound) {
        for (const Cell cell : CellRect{{1, random.between(1, size.height - 2)}, {size.width - 2, 1}}) {
            tiles[cell] = Tile::Open;
        }
    }
    return tiles;
}

} // namespace mapkiln
