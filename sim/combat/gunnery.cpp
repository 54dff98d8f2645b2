#include "sim/combat/combat.h"

namespace mapkiln {

namespace {

/// Returns whether a shot in this direction might hit another tank.
bool isFriendly(Heading heading, const Tank& tank, const CombatContext& combat) {
    constexpr int kClearance = 132;
    return std::any_of(combat.tanks.begin(), combat.tanks.end(), [&](const Tank& other) {
        const Delta delta = deltaBetween(combat.world.geometry(), tank.body.position, other.body.position);
        const int along = heading.along(delta);
        return &other != &tank && along >= 0 && along <= kBoltRange && heading.across(delta) <= kClearance &&
               isInSight(tank.cell(), other.cell(), combat.world.terrain());
    });
}

/// The mite in sight that needs the least turn of the turret.
std::optional<MiteNumber> pickTarget(Tank& tank, const CombatContext& combat) {
    // An empty cell ranks after every mite. Otherwise the lowest rank is the smallest turn, then the lowest
    // mite number.
    constexpr std::int64_t kEmpty = std::int64_t{1} << 32;
    const auto rankOf = [](int turn, MiteNumber mite) {
        return static_cast<int>(mite == CellOccupancy::kNobody) * kEmpty | std::int64_t{turn} << 16 | mite;
    };

    std::optional<MiteNumber> target;
    std::int64_t best = kEmpty;
    for (const auto [cell, bearing] : tank.gun.view.from(tank.cell(), combat.world.terrain())) {
        const MiteNumber mite = combat.swarm.occupancy.lowestIn(cell);
        const std::int64_t rank = rankOf(std::abs(signedTurn(tank.gun.turret, angleOf(bearing))), mite);
        if (rank < best && !isFriendly(headingOf(bearing), tank, combat)) {
            target = mite;
            best = rank;
        }
    }
    return target;
}

Angle wantedAim(const Tank& tank, const CombatContext& combat) {
    if (!tank.gun.target) {
        return tank.body.angle;
    }
    const Position targetPosition = combat.swarm.mites.position(*tank.gun.target);
    const Delta delta = deltaBetween(combat.world.geometry(), tank.body.position, targetPosition);
    return delta.isZero() ? tank.body.angle : fineBearingOf(delta);
}

void turnTurret(Gun& gun, Angle wanted, int rate) {
    gun.turret = gun.turret + std::clamp(signedTurn(gun.turret, wanted), -rate, rate);
}

void fire(Tank& tank, Angle wanted, const CombatContext& combat) {
    Gun& gun = tank.gun;
    const int period = combat.world.tunables().firePeriod;
    gun.cooldown = std::max(gun.cooldown - 1, 0);
    if (period == 0 || !gun.target || gun.turret != wanted || gun.cooldown > 0 ||
        isFriendly(fineHeadingOf(gun.turret), tank, combat)) {
        return;
    }
    for (Bolt& slot : gun.bolts) {
        if (!slot.live) {
            slot = {true, tank.body.position, gun.turret, 0, gun.target};
            gun.cooldown = period;
            return;
        }
    }
}

} // namespace

void updateGun(Tank& tank, const CombatContext& combat) {
    tank.gun.target = pickTarget(tank, combat);
    const Angle wanted = wantedAim(tank, combat);
    turnTurret(tank.gun, wanted, combat.world.tunables().turretTurn);
    fire(tank, wanted, combat);
}

} // namespace mapkiln
