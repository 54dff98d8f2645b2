#include "bake/checks/check_list.h"

namespace mapkiln {

std::span<const Check> allChecks() {
    static constexpr std::array kChecks{
        Check{FindingCode::StartNeeded, checkStartNeeded},
        Check{FindingCode::Unread, checkUnread},
        Check{FindingCode::ByteBound, checkByteBound, true},
        Check{FindingCode::EdgeCap, checkEdgeCap, true},
        Check{FindingCode::StartBlocked, checkStartBlocked},
        Check{FindingCode::StartCutOff, checkStartCutOff},
        Check{FindingCode::WarpBroken, checkWarpBroken},
        Check{FindingCode::EntityBlocked, checkEntityBlocked},
        Check{FindingCode::Unreachable, checkUnreachable},
        Check{FindingCode::SoftLock, checkSoftLock},
        Check{FindingCode::Unproved, checkUnproved},
        Check{FindingCode::UnknownName, checkUnknownName},
        Check{FindingCode::LevelAbsent, checkLevelAbsent},
        Check{FindingCode::Trap, checkTrap},
        Check{FindingCode::WarpUnusable, checkWarpUnusable},
        Check{FindingCode::Leak, checkLeak},
        Check{FindingCode::MapUnreached, checkMapUnreached},
        Check{FindingCode::ScreenIsland, checkScreenIsland, true},
        Check{FindingCode::SpawnRoom, checkSpawnRoom},
        Check{FindingCode::NestBlocked, checkNestBlocked},
        Check{FindingCode::NestCutOff, checkNestCutOff},
        Check{FindingCode::TargetMissed, checkTargetMissed},
        Check{FindingCode::Pocket, checkPocket},
        Check{FindingCode::DeadDoor, checkDeadDoor, true},
        Check{FindingCode::BlindDoor, checkBlindDoor, true},
        Check{FindingCode::Detour, checkDetour, true},
        Check{FindingCode::Asymmetry, checkAsymmetry},
    };
    return kChecks;
}

} // namespace mapkiln
