#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkNestBlocked(const CheckContext& context, Report& report) {
    const std::vector<Cell> nests = context.map.nests();
    for (std::size_t nest = 0; nest < nests.size(); ++nest) {
        if (context.map.terrain.isWall(nests[nest])) {
            report.add(Severity::Error,
                       fmt::format("Nest {} at {} is a wall: the first mites to respawn there would be "
                                   "stuck, and would block the rest.",
                                   nest, context.map.nameOf(nests[nest])),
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
                fmt::format("Nest {} at {} cannot be reached: mites that respawn there would never rejoin "
                            "the fight.",
                            nest, context.map.nameOf(nests[nest])),
                {nests[nest]});
        }
    }
}

} // namespace mapkiln
