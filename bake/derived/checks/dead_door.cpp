#include "bake/base/wording.h"
#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// Reports each unbroken run of open border cells that face walls as one dead door.
void checkSide(const Terrain& terrain, Screen screen, Compass side, Report& report) {
    std::vector<Cell> door;
    const auto endDoor = [&] {
        if (!door.empty()) {
            report.add(
                Severity::Warning,
                fmt::format("The opening of {} at {} faces a wall across the {} border: it looks like a "
                            "door and leads nowhere.",
                            counted(door.size(), "cell"), toString(door.front()), toString(side)),
                door);
            door.clear();
        }
    };
    const CellRect cells = terrain.geometry().side(screen, side);
    const std::optional<Cell> firstAcross = terrain.geometry().neighbour(cells.origin, side);
    for (const Cell cell : cells) {
        if (terrain[cell] == Tile::Open &&
            (!firstAcross || terrain[*firstAcross + (cell - cells.origin)] == Tile::Wall)) {
            door.push_back(cell);
        } else {
            endDoor();
        }
    }
    endDoor();
}

} // namespace

void checkDeadDoor(const CheckContext& context, Report& report) {
    if (!context.map.profile.warnsOfDeadDoors) {
        return;
    }
    for (const Screen screen : context.map.geometry().screens()) {
        for (const Compass side : kCompassOrder) {
            checkSide(context.map.terrain, screen, side, report);
        }
    }
}

} // namespace mapkiln
