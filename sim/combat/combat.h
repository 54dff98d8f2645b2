#pragma once

#include "sim/combat/effects.h"
#include "sim/swarm/swarm.h"

namespace mapkiln {

inline constexpr int kBoltRange = 16384;

/// Everything that combat reads or changes in one tick.
struct CombatContext {
    const World& world;
    std::span<Tank> tanks;
    Swarm& swarm;
    Effects& effects;
    Tick now;
};

/// Ages the effects. Then each tank in turn flies its bolts, crushes, picks a target, aims and fires.
void updateCombat(const CombatContext& combat);

/// Kills a mite, and makes nearby mites hunt the killer.
void kill(MiteNumber mite, Tank& killer, const CombatContext& combat);
void flyBolts(Tank& tank, const CombatContext& combat);
void crush(Tank& tank, const CombatContext& combat);
void updateGun(Tank& tank, const CombatContext& combat);

} // namespace mapkiln
