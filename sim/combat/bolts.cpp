#include "bake/base/cell_line.h"
#include "sim/combat/combat.h"

namespace mapkiln {

namespace {

void strikeMitesIn(Cell cell, const Bolt& bolt, int stride, const Tank& tank, const Battle& battle) {
    constexpr int kHalfWidth = 40;
    const Heading heading = fineHeadingOf(bolt.angle);
    battle.swarm.occupancy.forEachIn({cell, {1, 1}}, [&](MiteNumber number) {
        Mite& mite = battle.swarm.mites[number];
        const Delta delta = deltaBetween(battle.world.geometry(), bolt.position, mite.body.position);
        const int along = heading.along(delta);
        if (mite.isAlive() && along >= 0 && along <= stride &&
            (heading.across(delta) <= kHalfWidth || bolt.intended == number)) {
            kill(mite, tank, battle);
        }
    });
}

void strikeWall(Cell raw, Bolt& bolt, const Battle& battle) {
    const Geometry& geometry = battle.world.geometry();
    const Position face = centreOf(raw) + -fineHeadingOf(bolt.angle).times(kSubcells / 2);
    bolt.live = false;
    battle.effects.burst(wrapped(geometry, face), BurstKind::Impact);
    if (const std::optional<Cell> cell = geometry.locate(raw)) {
        battle.effects.shake(*cell);
    }
}

void flyBolt(Bolt& bolt, const Tank& tank, const Battle& battle) {
    const int stride = std::min(battle.world.tunables().boltSpeed, kBoltRange - bolt.flown);
    const Position end = bolt.position + fineHeadingOf(bolt.angle).times(stride);
    CellLine line(cellOf(bolt.position), cellOf(end) - cellOf(bolt.position));
    do {
        if (battle.world.terrain().isWall(line.cell())) {
            strikeWall(line.cell(), bolt, battle);
            return;
        }
        strikeMitesIn(line.cell(), bolt, stride, tank, battle);
    } while (line.advance());
    bolt.position = wrapped(battle.world.geometry(), end);
    bolt.flown += stride;
    bolt.live = bolt.flown < kBoltRange;
}

} // namespace

void flyBolts(Tank& tank, const Battle& battle) {
    for (Bolt& bolt : tank.gun.bolts) {
        if (bolt.live) {
            flyBolt(bolt, tank, battle);
        }
    }
}

} // namespace mapkiln
