#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

namespace mapkiln {

void checkBlindDoor(const CheckContext& context, Report& report) {
    const Map& map = context.map;
    if (!map.profile.warnsOfDeadDoors) {
        return;
    }
    for (const Door& door : doorsOf(map.terrain)) {
        const auto isUsed = [&](Cell cell) { return hasStartOrNestAt(map.entities, cell); };
        if (!blindSidesOf(map.terrain, door).empty() && std::ranges::none_of(door.cells(), isUsed)) {
            report.add(
                Severity::Warning,
                fmt::format("The door at {} has a wall right behind it: it costs {} and leads nowhere.",
                            map.nameOf(door.crossings.front()[0]), counted(door.edgePoints(), "edge point")),
                door.cells());
        }
    }
}

} // namespace mapkiln
