#include "bake/base/wording.h"
#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkPocket(const CheckContext& context, Report& report) {
    const Regions& regions = context.reach.regions();
    for (int index = 0; index < regions.count(); ++index) {
        if (const Regions::Id region{index}; region != context.reach.reachable()) {
            const std::vector<Cell> cells = regions.cellsOf(region);
            report.add(
                Severity::Warning,
                fmt::format("A pocket of {} at {} cannot be reached: no route leads there from start 0.",
                            counted(cells.size(), "open cell"), context.map.nameOf(cells.front())),
                cells);
        }
    }
}

} // namespace mapkiln
