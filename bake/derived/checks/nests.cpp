#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkNestBlocked(const CheckContext& context, Report& report) {
    const std::vector<Cell> nests = context.map.nests();
    for (std::size_t nest = 0; nest < nests.size(); ++nest) {
        if (context.map.terrain.isWall(nests[nest])) {
            report.add(
                Severity::Error,
                fmt::format("Nest {} at {} is a wall: its first mites would revive stuck, and the rest "
                            "would queue for ever.",
                            nest, toString(nests[nest])),
                {nests[nest]});
        }
    }
}

void checkNestCutOff(const CheckContext& context, Report& report) {
    const std::vector<Cell> nests = context.map.nests();
    for (std::size_t nest = 0; nest < nests.size(); ++nest) {
        if (context.map.terrain.isOpen(nests[nest]) && !context.reach.contains(nests[nest])) {
            report.add(
                Severity::Warning,
                fmt::format("Nest {} at {} cannot be reached: mites that revive there would never rejoin "
                            "the fight.",
                            nest, toString(nests[nest])),
                {nests[nest]});
        }
    }
}

} // namespace mapkiln
