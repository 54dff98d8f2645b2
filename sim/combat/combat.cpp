#include "sim/combat/combat.h"

namespace mapkiln {

void fight(const Battle& battle) {
    battle.effects.bursts.age();
    battle.effects.shakes.age();
    for (Tank& tank : battle.tanks) {
        flyBolts(tank, battle);
        crush(tank, battle);
        workGun(tank, battle);
    }
}

void kill(Mite& mite, const Tank& killer, const Battle& battle) {
    battle.effects.burst(mite.body.position, BurstKind::Kill);
    mite.deadTimer = battle.world.tunables().respawnTicks;
    mite.body.buttons = {};
    mite.body.blocked = {};

    Swarm& swarm = battle.swarm;
    const CellRect earshot = CellRect::around(mite.cell, 2 * battle.world.tunables().senseRange);
    swarm.occupancy.forEachIn(earshot, [&](MiteNumber number) {
        if (Mite& witness = swarm.mites[number]; witness.isAlive()) {
            witness.record = {killer.cell(), battle.now};
            witness.mode = MiteMode::Hunt;
            witness.destination = killer.cell();
        }
    });
}

void crush(const Tank& tank, const Battle& battle) {
    constexpr int kReach = 128;
    if (tank.body.lastMove.isZero()) {
        return;
    }
    battle.swarm.occupancy.forEachIn(CellRect::around(tank.cell(), 1), [&](MiteNumber number) {
        Mite& mite = battle.swarm.mites[number];
        const Delta delta = deltaBetween(battle.world.geometry(), tank.body.position, mite.body.position);
        if (mite.isAlive() && std::abs(delta.dx) <= kReach && std::abs(delta.dy) <= kReach) {
            kill(mite, tank, battle);
        }
    });
}

} // namespace mapkiln
