#include "bake/checks/check_list.h"

namespace mapkiln {

std::span<const Check> allChecks() {
    static constexpr std::array kChecks{
        Check{"byte-bound", checkByteBound, true},
        Check{"edge-cap", checkEdgeCap, true},
        Check{"start-blocked", checkStartBlocked},
        Check{"start-cut-off", checkStartCutOff},
        Check{"entity-blocked", checkEntityBlocked},
        Check{"unreachable", checkUnreachable},
        Check{"soft-lock", checkSoftLock},
        Check{"unproved", checkUnproved},
        Check{"screen-island", checkScreenIsland, true},
        Check{"spawn-room", checkSpawnRoom},
        Check{"nest-blocked", checkNestBlocked},
        Check{"nest-cut-off", checkNestCutOff},
        Check{"pocket", checkPocket},
        Check{"dead-door", checkDeadDoor, true},
        Check{"detour", checkDetour, true},
    };
    return kChecks;
}

} // namespace mapkiln
