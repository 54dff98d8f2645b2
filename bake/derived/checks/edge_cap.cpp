#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkEdgeCap(const CheckContext& context, Report& report) {
    const EdgePoints& points = context.tables.edgePoints();
    const int cap = context.map.settings.edgeCap;
    if (points.count() <= cap) {
        return;
    }
    std::vector<Cell> dropped;
    for (const EdgePoint& point : points.all().subspan(cap)) {
        dropped.push_back(point.cell);
    }
    report.add(Severity::Error,
               fmt::format("There are {} edge points and the cap is {}: the game would silently drop the "
                           "last {}, and routes would be wrong. Two open cells that face each other across a "
                           "screen border count as two edge points.",
                           points.count(), cap, dropped.size()),
               dropped);
}

} // namespace mapkiln
