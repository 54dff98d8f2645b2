#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// Whether coordinates are within a range of each other, the shorter way round an axis of this length.
MiteMask areWithin(MiteLanes a, MiteLanes b, int range, int length) {
    const auto difference = std::bit_cast<MiteMask>(a - b);
    const MiteMask gap = difference > -difference ? difference : -difference;
    return (gap < static_cast<std::int16_t>(range + 1)) |
           (gap > static_cast<std::int16_t>(length - range - 1));
}

MiteMask areWithin(MiteLanes cells, MiteLanes others, int range, Size world) {
    return areWithin(columnsOf(cells), columnsOf(others), range, world.width) &
           areWithin(rowsOf(cells), rowsOf(others), range, world.height);
}

/// The rules that update a mite's record and mode. Those that return a bool return whether they applied.
struct Gossip {
    Swarm& swarm;
    std::span<const Tank> tanks;
    const World& world;
    Tick now;
    Mites& mites = swarm.mites;

    bool senseTank(MiteNumber mite) const {
        const Geometry& geometry = world.geometry();
        const Cell here = unpack(mites.cell[mite]);
        std::optional<Cell> nearest;
        for (const Tank& tank : tanks) {
            if (geometry.chebyshev(here, tank.cell()) <= world.tunables().senseRange &&
                (!nearest || geometry.manhattan(here, tank.cell()) < geometry.manhattan(here, *nearest))) {
                nearest = tank.cell();
            }
        }
        if (nearest) {
            mites.hunt(mite, {pack(*nearest), now});
        }
        return nearest.has_value();
    }

    bool copyNewerRecord(MiteNumber mite) const {
        if (!swarm.gossipIndex.mayHaveNewer(mites.cell[mite], mites.record(mite).learnt)) {
            return false;
        }
        const Record newest = swarm.gossipIndex.newestAround(mites.cell[mite], swarm.occupancy);
        if (newest.learnt <= mites.record(mite).learnt) {
            return false;
        }
        if (newest.cell == PackedCell::None) {
            giveUp(mite, newest.learnt);
        } else if (swarm.dice.below(100) < world.tunables().huntPercent) {
            mites.hunt(mite, newest);
        } else {
            mites.setRecord(mite, newest);
            goHome(mite);
        }
        return true;
    }

    bool reachHuntedCell(MiteNumber mite) const {
        const PackedCell hunted = mites.record(mite).cell;
        if (mites.mode[mite] != MiteMode::Hunt ||
            world.geometry().chebyshev(unpack(mites.cell[mite]), unpack(hunted)) > 1) {
            return false;
        }
        if (std::any_of(tanks.begin(), tanks.end(),
                        [&](const Tank& tank) { return pack(tank.cell()) == hunted; })) {
            mites.hunt(mite, {hunted, now});
        } else {
            giveUp(mite, now);
        }
        return true;
    }

    /// Sets the destination again each tick, because the nest may have moved.
    void headForNest(MiteNumber mite) const {
        if (mites.mode[mite] == MiteMode::Home) {
            mites.cell[mite] == homeOf(mite) ? giveUp(mite, now) : goHome(mite);
        }
    }

    /// The first rule that applies decides.
    void decide(MiteNumber mite, bool isNearTank) const {
        if (!(isNearTank && senseTank(mite)) && !copyNewerRecord(mite) && !reachHuntedCell(mite)) {
            headForNest(mite);
        }
    }

    // These two and the index's listeners select every mite that a rule applies to.

    MiteSet nearTanks() const {
        MiteSet near;
        for (const Tank& tank : tanks) {
            for (const Cell raw : CellRect::around(tank.cell(), world.tunables().senseRange)) {
                swarm.occupancy.forEachEnteredIn(pack(world.geometry().wrap(raw)),
                                                 [&](MiteNumber mite) { near.add(mite); });
            }
        }
        return near;
    }

    MiteSet arrivingOrHomeward() const {
        const Size size = world.geometry().worldSize();
        return MiteSet::fromGroups([&](MiteGroup group) {
            const MiteMask arriving = areWithin(mites.cell[group], mites.destination[group], 1, size);
            return (mites.areIn(group, MiteMode::Hunt) & arriving) | mites.areIn(group, MiteMode::Home);
        });
    }

    PackedCell homeOf(MiteNumber mite) const { return pack(world.setup.nests[nestOf(mite)]); }

    void goHome(MiteNumber mite) const {
        mites.mode[mite] = MiteMode::Home;
        mites.destination[mite] = homeOf(mite);
    }

    void giveUp(MiteNumber mite, Tick learnt) const {
        mites.setRecord(mite, {PackedCell::None, learnt});
        mites.mode[mite] = MiteMode::Wander;
        mites.destination[mite] = PackedCell::None;
    }
};

} // namespace

void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now) {
    const Gossip rules{swarm, tanks, world, now};
    const MiteSet near = rules.nearTanks();
    (near | swarm.gossipIndex.takeListeners() | rules.arrivingOrHomeward()).forEach([&](MiteNumber mite) {
        if (swarm.mites.isAlive(mite)) {
            rules.decide(mite, near.has(mite));
        }
    });
}

} // namespace mapkiln
