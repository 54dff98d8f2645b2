#pragma once

#include "sim/combat/effects.h"
#include "sim/swarm/swarm.h"

namespace mapkiln {

inline constexpr int kBoltRange = 16384;

/// All that a tank's fighting can see or change in one tick.
struct Battle {
    const World& world;
    std::span<Tank> tanks;
    Swarm& swarm;
    Effects& effects;
    Tick now;
};

/// Ages the effects. Then each tank in turn flies its bolts, crushes, picks a target, aims and fires.
void fight(const Battle& battle);

/// Kills a mite, and sets those round it hunting the killer.
void kill(Mite& mite, const Tank& killer, const Battle& battle);
void flyBolts(Tank& tank, const Battle& battle);
void crush(const Tank& tank, const Battle& battle);
void workGun(Tank& tank, const Battle& battle);

} // namespace mapkiln
