#include "bake/base/cell_line.h"
#include "sim/combat/combat.h"

namespace mapkiln {

namespace {

void strikeMitesIn(Cell cell, const Bolt& bolt, int stride, Tank& tank, const CombatContext& combat) {
    constexpr int kHalfWidth = 40;
    const Heading heading = fineHeadingOf(bolt.angle);
    combat.swarm.occupancy.forEachIn(CellRect{cell, {1, 1}}, [&](MiteNumber mite) {
        const Mites& mites = combat.swarm.mites;
        const Delta delta = deltaBetween(combat.world.geometry(), bolt.position, mites.position(mite));
        const int along = heading.along(delta);
        if (mites.isAlive(mite) && along >= 0 && along <= stride &&
            (heading.across(delta) <= kHalfWidth || bolt.intended == mite)) {
            kill(mite, tank, combat);
        }
    });
}

void strikeWall(Cell raw, Bolt& bolt, const CombatContext& combat) {
    const Geometry& geometry = combat.world.geometry();
    const Position face = centreOf(raw) + -fineHeadingOf(bolt.angle).times(kSubcells / 2);
    bolt.live = false;
    combat.effects.burst(wrapped(geometry, face), BurstKind::Impact);
    if (const std::optional<Cell> cell = geometry.locate(raw)) {
        combat.effects.shake(*cell);
    }
}

void flyBolt(Bolt& bolt, Tank& tank, const CombatContext& combat) {
    const int stride = std::min(combat.world.tunables().boltSpeed, kBoltRange - bolt.flown);
    const Position end = bolt.position + fineHeadingOf(bolt.angle).times(stride);
    CellLine line(cellOf(bolt.position), cellOf(end) - cellOf(bolt.position));
    do {
        if (combat.world.terrain().isWall(line.cell())) {
            strikeWall(line.cell(), bolt, combat);
            return;
        }
        strikeMitesIn(line.cell(), bolt, stride, tank, combat);
    } while (line.advance());
    bolt.position = wrapped(combat.world.geometry(), end);
    bolt.flown += stride;
    bolt.live = bolt.flown < kBoltRange;
}

} // namespace

void flyBolts(Tank& tank, const CombatContext& combat) {
    for (Bolt& bolt : tank.gun.bolts) {
        if (bolt.live) {
            flyBolt(bolt, tank, combat);
        }
    }
}

} // namespace mapkiln
