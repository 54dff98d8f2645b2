#include "bake/derived/checks/check_list.h"

namespace mapkiln {

std::span<const Check> allChecks() {
    static constexpr std::array kChecks{
        Check{"byte-bound", checkByteBound},
        Check{"edge-cap", checkEdgeCap},
        Check{"start-blocked", checkStartBlocked},
        Check{"start-cut-off", checkStartCutOff},
        Check{"screen-island", checkScreenIsland},
        Check{"spawn-room", checkSpawnRoom},
        Check{"nest-blocked", checkNestBlocked},
        Check{"nest-cut-off", checkNestCutOff},
        Check{"pocket", checkPocket},
        Check{"dead-door", checkDeadDoor},
        Check{"detour", checkDetour},
        Check{"custom-placement", checkCustomPlacement},
    };
    return kChecks;
}

} // namespace mapkiln
