#include "bake/checks/check_list.h"
#include "bake/map/wording.h"

#include <fmt/format.h>

namespace mapkiln {

void checkSpawnRoom(const Survey& survey, Report& report) {
    const std::span<const Cell> room = survey.reach.regions().cellsOf(survey.reach.home());
    if (survey.map.profile.hasSwarm && room.size() < kSpawnRoomCells) {
        report.add(
            Severity::Error,
            fmt::format("Only {} can be reached and the swarm needs {}: mites would stack on one cell.",
                        counted(room.size(), "cell"), kSpawnRoomCells),
            {room.begin(), room.end()});
    }
}

} // namespace mapkiln
