#include "bake/edits/fixes/connected_wall_builder.h"
#include "bake/edits/fixes/fix_list.h"

#include <array>
#include <tuple>

namespace mapkiln {

Patch fillCells(const FixContext& context) {
    ConnectedWallBuilder builder(context.baked.map(), context.protection);
    builder.wall(context.finding.cells);
    return builder.patch();
}

Patch closeDetourDoor(const FixContext& context) {
    ConnectedWallBuilder builder(context.baked.map(), context.protection);
    for (const EdgePoint& point : context.baked.tables().edgePoints().all()) {
        const bool isAnEnd =
            point.cell == context.finding.cells.front() || point.cell == context.finding.cells.back();
        if (isAnEnd &&
            builder.wall(std::array{point.cell, context.baked.tables().edgePoints()[point.partner].cell})) {
            break;
        }
    }
    return builder.patch();
}

} // namespace mapkiln
