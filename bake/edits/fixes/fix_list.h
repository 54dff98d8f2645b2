#pragma once

#include "bake/edits/fixes/fix.h"

namespace mapkiln {

Patch openCell(const Baker& baked, const Finding& finding);
Patch carveWayIn(const Baker& baked, const Finding& finding);
Patch makeRoom(const Baker& baked, const Finding& finding);
Patch fillCells(const Baker& baked, const Finding& finding);
Patch matchDoor(const Baker& baked, const Finding& finding);
Patch breakUpCorridor(const Baker& baked, const Finding& finding);
Patch carveShortcut(const Baker& baked, const Finding& finding);
Patch closeDetourDoor(const Baker& baked, const Finding& finding);
Patch closeCrossingsOnBothSides(const Baker& baked, const Finding& finding);
Patch closeCrossingsOnOneSide(const Baker& baked, const Finding& finding);
Patch restoreStockSetup(const Baker& baked, const Finding& finding);

} // namespace mapkiln
