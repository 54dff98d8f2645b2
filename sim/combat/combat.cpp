#include "sim/combat/combat.h"

namespace mapkiln {

void updateCombat(const CombatContext& combat) {
    combat.effects.bursts.age();
    combat.effects.shakes.age();
    for (Tank& tank : combat.tanks) {
        flyBolts(tank, combat);
        crush(tank, combat);
        updateGun(tank, combat);
    }
}

void kill(MiteNumber mite, Tank& killer, const CombatContext& combat) {
    Mites& mites = combat.swarm.mites;
    const Tunables& tuned = combat.world.tunables();
    ++killer.kills;
    combat.effects.burst(mites.position(mite), BurstKind::Kill);
    mites.deadTimer[mite] = static_cast<std::uint16_t>(tuned.respawnTicks);
    mites.buttons[mite] = 0;
    mites.blocked[mite] = 0;

    const CellRect alertArea = CellRect::around(unpack(mites.cell[mite]), 2 * tuned.senseRange);
    combat.swarm.occupancy.forEachIn(alertArea, [&](MiteNumber witness) {
        if (mites.isAlive(witness)) {
            mites.hunt(witness, {pack(killer.cell()), combat.now});
        }
    });
}

void crush(Tank& tank, const CombatContext& combat) {
    constexpr int kReach = 128;
    if (tank.body.lastMove.isZero()) {
        return;
    }
    combat.swarm.occupancy.forEachIn(CellRect::around(tank.cell(), 1), [&](MiteNumber mite) {
        const Mites& mites = combat.swarm.mites;
        const Delta delta = deltaBetween(combat.world.geometry(), tank.body.position, mites.position(mite));
        if (mites.isAlive(mite) && std::abs(delta.dx) <= kReach && std::abs(delta.dy) <= kReach) {
            kill(mite, tank, combat);
        }
    });
}

} // namespace mapkiln
