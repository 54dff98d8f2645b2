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

void kill(Mite& mite, const Tank& killer, const CombatContext& combat) {
    combat.effects.burst(mite.body.position, BurstKind::Kill);
    mite.deadTimer = combat.world.tunables().respawnTicks;
    mite.body.buttons = {};
    mite.body.blocked = {};

    Swarm& swarm = combat.swarm;
    const CellRect alertArea = CellRect::around(mite.cell, 2 * combat.world.tunables().senseRange);
    swarm.occupancy.forEachIn(alertArea, [&](MiteNumber number) {
        if (Mite& witness = swarm.mites[number]; witness.isAlive()) {
            witness.record = {killer.cell(), combat.now};
            witness.mode = MiteMode::Hunt;
            witness.destination = killer.cell();
        }
    });
}

void crush(const Tank& tank, const CombatContext& combat) {
    constexpr int kReach = 128;
    if (tank.body.lastMove.isZero()) {
        return;
    }
    combat.swarm.occupancy.forEachIn(CellRect::around(tank.cell(), 1), [&](MiteNumber number) {
        Mite& mite = combat.swarm.mites[number];
        const Delta delta = deltaBetween(combat.world.geometry(), tank.body.position, mite.body.position);
        if (mite.isAlive() && std::abs(delta.dx) <= kReach && std::abs(delta.dy) <= kReach) {
            kill(mite, tank, combat);
        }
    });
}

} // namespace mapkiln
