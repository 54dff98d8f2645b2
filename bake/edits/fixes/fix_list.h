#pragma once

#include "bake/edits/fixes/fix.h"

namespace mapkiln {

std::vector<ProposedFix> takeEachAsOriginal(const FixContext& context);
Patch openCell(const FixContext& context);
Patch openWallUnderEntity(const FixContext& context);
Patch moveWarpEnd(const FixContext& context);
Patch carveWayIn(const FixContext& context);
Patch carveWayOut(const FixContext& context);
Patch moveFewestNests(const FixContext& context);
Patch makeRoom(const FixContext& context);
Patch fillCells(const FixContext& context);
Patch moveNestToFloor(const FixContext& context);
Patch openBehindDoor(const FixContext& context);
Patch narrowMarkedOpenings(const FixContext& context);
Patch matchDoor(const FixContext& context);
Patch breakUpCorridor(const FixContext& context);
Patch carveShortcut(const FixContext& context);
Patch closeDetourDoor(const FixContext& context);
Patch closeCrossingsOnBothSides(const FixContext& context);
Patch closeCrossingsOnOneSide(const FixContext& context);

} // namespace mapkiln
