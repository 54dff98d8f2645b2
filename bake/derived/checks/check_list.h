#pragma once

#include "bake/derived/checks/check.h"

namespace mapkiln {

/// The swarm needs a quarter of a cell for each of its mites.
inline constexpr int kSpawnRoomCells = 1024;

void checkByteBound(const Survey& survey, Report& report);
void checkEdgeCap(const Survey& survey, Report& report);
void checkStartBlocked(const Survey& survey, Report& report);
void checkStartCutOff(const Survey& survey, Report& report);
void checkScreenIsland(const Survey& survey, Report& report);
void checkSpawnRoom(const Survey& survey, Report& report);
void checkNestBlocked(const Survey& survey, Report& report);
void checkNestCutOff(const Survey& survey, Report& report);
void checkPocket(const Survey& survey, Report& report);
void checkDeadDoor(const Survey& survey, Report& report);
void checkDetour(const Survey& survey, Report& report);
void checkCustomPlacement(const Survey& survey, Report& report);

} // namespace mapkiln
