#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/paths/side_openings.h"

#include <fmt/format.h>

namespace mapkiln {

void checkDeadDoor(const CheckContext& context, Report& report) {
    if (!context.map.profile.warnsOfDeadDoors) {
        return;
    }
    for (const Screen screen : context.map.geometry().screens()) {
        for (const Compass side : kCompassOrder) {
            for (const std::vector<Cell>& door :
                 SideOpenings(context.map.terrain, screen, side).runsFacingWalls()) {
                report.add(
                    Severity::Warning,
                    fmt::format("The opening of {} at {} faces a wall across the {} border: it looks like a "
                                "door and leads nowhere.",
                                counted(door.size(), "cell"), context.map.nameOf(door.front()),
                                toString(side)),
                    door);
            }
        }
    }
}

} // namespace mapkiln
