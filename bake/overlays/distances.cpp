#include "bake/base/wording.h"
#include "bake/overlays/overlay.h"
#include "bake/overlays/palette.h"
#include "bake/paths/route_field.h"

namespace mapkiln {

Drawing drawDistances(const Baker& baked, std::optional<Cell> focus) {
    const Terrain& terrain = baked.map().terrain;
    Drawing drawing(terrain.geometry());
    if (!focus || terrain[*focus] == Tile::Wall) {
        drawing.legend = {{ramp(1, 1), "Point at an open cell"}};
        return drawing;
    }
    Flood search(terrain, *focus);
    RouteField field;
    field.fitTo(baked.tables());
    field.aimAt(*focus, baked.tables(), search);

    const Steps farthest = search.distance(search.reached().back());
    for (const Cell cell : terrain.geometry().cells()) {
        drawing.tints[cell] = terrain[cell] == Tile::Wall ? kDimmedWall : drawing.tints[cell];
    }
    drawing.arrows = field.allSteps(baked.tables());
    for (const Cell cell : search.reached()) {
        // Alternating bands of ten steps let the designer count distance, which a smooth gradient does not.
        const bool isOddBand = search.distance(cell) / 10 % 2 == 1;
        drawing.tints[cell] =
            ramp(farthest - search.distance(cell), farthest).withAlpha(isOddBand ? 185 : 215);
    }
    drawing.legend = {{ramp(2, 2), "At " + toString(*focus)},
                      {ramp(1, 2), counted(farthest / 2, "step")},
                      {ramp(0, 2), counted(farthest, "step") + ", the farthest"}};
    return drawing;
}

} // namespace mapkiln
