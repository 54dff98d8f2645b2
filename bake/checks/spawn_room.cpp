#include "bake/base/wording.h"
#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkSpawnRoom(const CheckContext& context, Report& report) {
    const Reach& reach = context.reach;
    if (context.map.profile.hasSwarm && reach.cellCount() < kSpawnRoomCells) {
        report.add(
            Severity::Error,
            fmt::format("Only {} can be reached and the swarm needs {}: mites would stack on one cell.",
                        counted(reach.cellCount(), "cell"), kSpawnRoomCells),
            reach.regions().cellsOf(reach.reachable()));
    }
}

} // namespace mapkiln
