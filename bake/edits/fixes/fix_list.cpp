#include "bake/edits/fixes/fix_list.h"

#include <array>

namespace mapkiln {

std::span<const Fix> allFixes() {
    static constexpr std::array kFixes{
        Fix{.code = FindingCode::Asymmetry, .title = {}, .plan = nullptr, .planChoices = takeEachAsOriginal},
        Fix{FindingCode::StartBlocked, "Open the start", carveWayIn},
        Fix{FindingCode::StartShutIn, "Carve a way out", carveWayOut, true},
        Fix{FindingCode::NestBlocked, "Move the nest to the nearest floor", moveNestToFloor},
        Fix{FindingCode::NestBlocked, "Open the nest and a way to it", carveWayIn},
        Fix{FindingCode::NestBlocked, "Open the nest alone", openCell},
        Fix{FindingCode::EntityBlocked, "Open the wall under it", openWallUnderEntity},
        Fix{FindingCode::EntityBlocked, "Move its end to the nearest floor", moveWarpEnd},
        Fix{FindingCode::WarpUnusable, "Open the wall under it", openCell},
        Fix{FindingCode::Unreachable, "Carve a way in", carveWayIn, true},
        Fix{FindingCode::StartCutOff, "Carve a way in", carveWayIn, true},
        Fix{FindingCode::ScreenIsland, "Carve a way in", carveWayIn, true},
        Fix{FindingCode::SpawnRoom, "Open up more room", makeRoom},
        Fix{FindingCode::ByteBound, "Break up the corridor", breakUpCorridor, true},
        Fix{FindingCode::EdgeCap, "Close crossings on both sides", closeCrossingsOnBothSides},
        Fix{FindingCode::EdgeCap, "Close crossings on one side", closeCrossingsOnOneSide},
        Fix{FindingCode::NestCutOff, "Carve a way in", carveWayIn, true},
        Fix{FindingCode::Pocket, "Carve a way in", carveWayIn, true},
        Fix{FindingCode::Pocket, "Fill the pocket", fillCells},
        Fix{FindingCode::DeadDoor, "Match the door", matchDoor},
        Fix{FindingCode::DeadDoor, "Close the door", fillCells},
        Fix{FindingCode::BlindDoor, "Open the way behind it", openBehindDoor},
        Fix{FindingCode::BlindDoor, "Close the door", fillCells},
        Fix{FindingCode::Detour, "Carve a shortcut", carveShortcut, true},
        Fix{FindingCode::Detour, "Close one of the doors", closeDetourDoor},
        Fix{FindingCode::TargetMissed, "Move the fewest nests", moveFewestNests},
    };
    return kFixes;
}

} // namespace mapkiln
