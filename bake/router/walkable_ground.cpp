#include "bake/router/walkable_ground.h"

#include "bake/proof/one_way_cells.h"

namespace mapkiln {

WalkableGround walkableGroundOf(const Map& map) {
    const DungeonRules rules(map.geometry(), map.entities, map.firstStart());
    WalkableGround ground{map.terrain};
    for (const Cell cell : map.geometry().cells()) {
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> onto = map.terrain.stepFrom(cell, direction);
            if (!onto || map.terrain.isWall(cell) || (!isOneWay(rules, cell) && !isOneWay(rules, *onto))) {
                continue;
            }
            ground.terrain.addFence(cell, direction);
            if (rules.move(map.terrain, cell, direction) && !carriesOff(rules, *onto)) {
                ground.oneWaySteps.push_back({cell, direction});
            }
        }
    }
    return ground;
}

} // namespace mapkiln
