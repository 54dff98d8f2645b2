#include "bake/base/cell_line.h"
#include "sim/combat/combat.h"

#include <limits>

namespace mapkiln {

namespace {

bool isInSight(Cell from, Cell to, const Terrain& terrain) {
    CellLine line(from, terrain.geometry().delta(from, to));
    while (line.advance() && !line.atEnd()) {
        if (terrain.isWall(line.cell())) {
            return false;
        }
    }
    return true;
}

/// Whether a shot this way might hit another tank.
bool isFriendly(Heading heading, const Tank& tank, const Battle& battle) {
    constexpr int kClearance = 132;
    return std::any_of(battle.tanks.begin(), battle.tanks.end(), [&](const Tank& other) {
        const Delta delta = deltaBetween(battle.world.geometry(), tank.body.position, other.body.position);
        const int along = heading.along(delta);
        return &other != &tank && along >= 0 && along <= kBoltRange && heading.across(delta) <= kClearance &&
               isInSight(tank.cell(), other.cell(), battle.world.terrain());
    });
}

constexpr int kSightRange = 12;

Facing bearingInSight(Offset offset) {
    constexpr int kSide = 2 * kSightRange + 1;
    static const auto bearings = [] {
        std::array<Facing, kSide * kSide> all{};
        for (const Cell at : CellRect{{}, {kSide, kSide}}) {
            all[at.y * kSide + at.x] =
                bearingOf({(at.x - kSightRange) * kSubcells, (at.y - kSightRange) * kSubcells});
        }
        return all;
    }();
    return bearings[(offset.dy + kSightRange) * kSide + offset.dx + kSightRange];
}

/// The mite in sight that needs the least turn of the turret.
std::optional<MiteNumber> pickTarget(const Tank& tank, const Battle& battle) {
    // The turn above the number, so that the least is the one to take.
    const auto rankOf = [](int turn, MiteNumber mite) { return std::int64_t{turn} << 16 | mite; };

    std::optional<MiteNumber> target;
    std::int64_t best = std::numeric_limits<std::int64_t>::max();
    for (const Cell raw : CellRect::around(tank.cell(), kSightRange)) {
        const Cell cell = battle.world.geometry().wrap(raw);
        const MiteNumber mite = battle.swarm.occupancy.lowestIn(cell);
        if (mite == CellOccupancy::kNobody) {
            continue;
        }
        const Facing bearing = bearingInSight(raw - tank.cell());
        const std::int64_t rank = rankOf(std::abs(signedTurn(tank.gun.turret, angleOf(bearing))), mite);
        if (rank < best && isInSight(tank.cell(), cell, battle.world.terrain()) &&
            !isFriendly(headingOf(bearing), tank, battle)) {
            target = mite;
            best = rank;
        }
    }
    return target;
}

Angle wantedAim(const Tank& tank, const Battle& battle) {
    if (!tank.gun.target) {
        return tank.body.angle;
    }
    const Position prey = battle.swarm.mites[*tank.gun.target].body.position;
    const Delta delta = deltaBetween(battle.world.geometry(), tank.body.position, prey);
    return delta.isZero() ? tank.body.angle : fineBearingOf(delta);
}

void turnTurret(Gun& gun, Angle wanted, int rate) {
    gun.turret = gun.turret + std::clamp(signedTurn(gun.turret, wanted), -rate, rate);
}

void fire(Tank& tank, Angle wanted, const Battle& battle) {
    Gun& gun = tank.gun;
    const int period = battle.world.tunables().firePeriod;
    gun.cooldown = std::max(gun.cooldown - 1, 0);
    if (period == 0 || !gun.target || gun.turret != wanted || gun.cooldown > 0 ||
        isFriendly(fineHeadingOf(gun.turret), tank, battle)) {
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

void workGun(Tank& tank, const Battle& battle) {
    tank.gun.target = pickTarget(tank, battle);
    const Angle wanted = wantedAim(tank, battle);
    turnTurret(tank.gun, wanted, battle.world.tunables().turretTurn);
    fire(tank, wanted, battle);
}

} // namespace mapkiln
