#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkScreenIsland(const CheckContext& context, Report& report) {
    if (needsStart(context.map, context.reach)) {
        return;
    }
    const Geometry& geometry = context.map.geometry();
    Regions::Cursor cursor(context.reach.regions());
    for (const Screen screen : geometry.screens()) {
        std::vector<Cell> open;
        for (const Cell cell : geometry.cellsOf(screen)) {
            if (context.map.terrain[cell] == Tile::Wall) {
                continue;
            }
            if (cursor.at(cell) == context.reach.reachable()) {
                open.clear();
                break;
            }
            open.push_back(cell);
        }
        if (!open.empty()) {
            // The severity depends on the profile: some games enter rooms by stairs or warps, which a map
            // need not record.
            report.add(context.map.profile.islandSeverity,
                       fmt::format("{} has {}{} and no way in: nobody could walk there.",
                                   capitalised(context.map.nameOf(screen)), counted(open.size(), "open cell"),
                                   context.map.settings.packing.isTrivial()
                                       ? ""
                                       : ", from " + context.map.nameOf(open.front()) + " on,"),
                       open);
        }
    }
}

} // namespace mapkiln
