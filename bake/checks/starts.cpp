#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkStartBlocked(const CheckContext& context, Report& report) {
    const std::vector<Start> starts = context.map.starts();
    for (std::size_t tank = 0; tank < starts.size(); ++tank) {
        const Cell cell = starts[tank].cell;
        if (context.map.terrain.isWall(cell)) {
            report.add(Severity::Error,
                       fmt::format("Start {} at {} is a wall: whoever starts there would never move.", tank,
                                   context.map.nameOf(cell)),
                       {cell});
        }
    }
}

void checkStartCutOff(const CheckContext& context, Report& report) {
    const std::vector<Start> starts = context.map.starts();
    for (std::size_t tank = 1; tank < starts.size(); ++tank) {
        const Cell cell = starts[tank].cell;
        if (context.map.terrain.isOpen(cell) && !context.reach.contains(cell)) {
            report.add(Severity::Error,
                       fmt::format("Start {} at {} is cut off from start 0: the two could never meet.", tank,
                                   context.map.nameOf(cell)),
                       {cell});
        }
    }
}

} // namespace mapkiln
