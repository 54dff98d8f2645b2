#pragma once

#include "bake/checks/check.h"

namespace mapkiln {

/// The swarm needs a quarter of a cell for each of its mites.
inline constexpr int kSpawnRoomCells = 1024;

void checkByteBound(const CheckContext& context, Report& report);
void checkEdgeCap(const CheckContext& context, Report& report);
void checkStartBlocked(const CheckContext& context, Report& report);
void checkStartCutOff(const CheckContext& context, Report& report);
void checkEntityBlocked(const CheckContext& context, Report& report);
void checkUnreachable(const CheckContext& context, Report& report);
void checkSoftLock(const CheckContext& context, Report& report);
void checkUnproved(const CheckContext& context, Report& report);
void checkUnknownName(const CheckContext& context, Report& report);
void checkScreenIsland(const CheckContext& context, Report& report);
void checkSpawnRoom(const CheckContext& context, Report& report);
void checkNestBlocked(const CheckContext& context, Report& report);
void checkNestCutOff(const CheckContext& context, Report& report);
void checkWarpBroken(const CheckContext& context, Report& report);
void checkWarpUnusable(const CheckContext& context, Report& report);
void checkTrap(const CheckContext& context, Report& report);
void checkMapUnreached(const CheckContext& context, Report& report);
void checkLeak(const CheckContext& context, Report& report);
void checkPocket(const CheckContext& context, Report& report);
void checkDeadDoor(const CheckContext& context, Report& report);
void checkStartNeeded(const CheckContext& context, Report& report);
void checkUnread(const CheckContext& context, Report& report);
void checkLevelAbsent(const CheckContext& context, Report& report);
void checkTargetMissed(const CheckContext& context, Report& report);
void checkBlindDoor(const CheckContext& context, Report& report);
void checkAsymmetry(const CheckContext& context, Report& report);
void checkDetour(const CheckContext& context, Report& report);

} // namespace mapkiln
