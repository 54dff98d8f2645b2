#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkStartBlocked(const Survey& survey, Report& report) {
    const std::vector<Entity> starts = survey.map.starts();
    for (std::size_t tank = 0; tank < starts.size(); ++tank) {
        const Cell cell = starts[tank].cell;
        if (survey.map.terrain.isWall(cell)) {
            report.add(Severity::Error,
                       fmt::format("Start {} at {} is a wall: whoever starts there would never move.", tank,
                                   toString(cell)),
                       {cell});
        }
    }
}

void checkStartCutOff(const Survey& survey, Report& report) {
    const std::vector<Entity> starts = survey.map.starts();
    for (std::size_t tank = 0; tank < starts.size(); ++tank) {
        const Cell cell = starts[tank].cell;
        if (survey.map.terrain.isOpen(cell) && !survey.reach.contains(cell)) {
            report.add(Severity::Error,
                       fmt::format("Start {} at {} is cut off from start 0: the two could never meet.", tank,
                                   toString(cell)),
                       {cell});
        }
    }
}

} // namespace mapkiln
