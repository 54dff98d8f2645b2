#include "bake/edits/fixes/fix_list.h"

#include "bake/checks/causes.h"

#include <array>

namespace mapkiln {

std::span<const Fix> allFixes() {
    static constexpr std::array kFixes{
        Fix{"start-blocked", "Open the start", carveWayIn},
        Fix{kStartShutIn, "Carve a way out", carveWayOut, true},
        Fix{"nest-blocked", "Open the nest and a way to it", carveWayIn},
        Fix{"nest-blocked", "Open the nest alone", openCell},
        Fix{"entity-blocked", "Open the wall under it", openCell},
        Fix{"unreachable", "Carve a way in", carveWayIn, true},
        Fix{"start-cut-off", "Carve a way in", carveWayIn, true},
        Fix{"screen-island", "Carve a way in", carveWayIn, true},
        Fix{"spawn-room", "Open up more room", makeRoom},
        Fix{"byte-bound", "Break up the corridor", breakUpCorridor, true},
        Fix{"edge-cap", "Close crossings on both sides", closeCrossingsOnBothSides},
        Fix{"edge-cap", "Close crossings on one side", closeCrossingsOnOneSide},
        Fix{"nest-cut-off", "Carve a way in", carveWayIn, true},
        Fix{"pocket", "Carve a way in", carveWayIn, true},
        Fix{"pocket", "Fill the pocket", fillCells},
        Fix{"dead-door", "Match the door", matchDoor},
        Fix{"dead-door", "Close the door", fillCells},
        Fix{"detour", "Carve a shortcut", carveShortcut, true},
        Fix{"detour", "Close one of the doors", closeDetourDoor},
    };
    return kFixes;
}

} // namespace mapkiln
