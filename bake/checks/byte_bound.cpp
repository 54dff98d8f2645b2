#include "bake/checks/check_list.h"
#include "bake/paths/flood.h"

#include <fmt/format.h>

namespace mapkiln {

void checkByteBound(const CheckContext& context, Report& report) {
    const Geometry& geometry = context.map.geometry();
    for (const Screen screen : geometry.screens()) {
        if (!context.tables.l1(screen).fitsBytes()) {
            const ScreenTable::Longest& longest = context.tables.l1(screen).longest();
            const Cell from = geometry.cellAt(screen, longest.from);
            const Cell to = geometry.cellAt(screen, longest.to);
            report.add(Severity::Error,
                       fmt::format("From {} to {} is {} steps inside {}, but the limit inside a "
                                   "screen is {}: the game would find no route between them.",
                                   context.map.nameOf(from), context.map.nameOf(to), longest.steps,
                                   context.map.nameOf(screen), kL1Bound),
                       {from, to});
        }
    }
    if (const WorldTable* l2 = context.tables.l2(); l2 != nullptr && l2->overflow()) {
        const Cell from = context.tables.edgePoints()[l2->overflow()->first].cell;
        const Cell to = context.tables.edgePoints()[l2->overflow()->second].cell;
        report.add(Severity::Error,
                   fmt::format("From {} to {} is {} steps, but the limit between screens is {}: the game "
                               "would find no route between them.",
                               context.map.nameOf(from), context.map.nameOf(to),
                               Flood(context.map.terrain, from).distance(to), kL2Bound),
                   {from, to});
    }
}

} // namespace mapkiln
