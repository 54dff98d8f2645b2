#include "bake/checks/level_reach.h"
#include "bake/edits/fixes/fix_list.h"
#include "bake/map/entity_clashes.h"

namespace mapkiln {

Patch moveWarpEnd(const FixContext& context) {
    const Map& map = context.baked.map();
    const std::optional<Cell> floor =
        context.finding.origin ? nearestFloorTo(context.finding.cells.front(), map, context.baked.reach())
                               : std::nullopt;
    if (!floor) {
        return {};
    }
    Entities after = map.entities;
    after.at(context.finding.entities.front()).setTo(floor);
    return findClash(after) ? Patch{} : Patch::between(map.entities, after);
}

Patch openWallUnderEntity(const FixContext& context) {
    // A finding with an origin is about a warp's end, which was aimed badly and should not be dug out.
    return context.finding.origin ? Patch{} : openCell(context);
}

} // namespace mapkiln
