#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

struct Belief {
    Record record;
    MiteMode mode = MiteMode::Wander;
};

/// The rules by which a mite changes its mind. The first that gives an answer decides.
struct Gossip {
    Swarm& swarm;
    std::span<const Tank> tanks;
    const World& world;
    Tick now;

    std::optional<Belief> senseTank(const Mite& mite) const {
        const Geometry& geometry = world.geometry();
        std::optional<Cell> nearest;
        for (const Tank& tank : tanks) {
            const Cell cell = tank.cell();
            if (geometry.chebyshev(mite.cell, cell) <= world.tunables().senseRange &&
                (!nearest || geometry.manhattan(mite.cell, cell) < geometry.manhattan(mite.cell, *nearest))) {
                nearest = cell;
            }
        }
        return nearest ? std::optional(Belief{{nearest, now}, MiteMode::Hunt}) : std::nullopt;
    }

    std::optional<Belief> hearNews(const Mite& mite) const {
        const Mite* source = &mite;
        swarm.census.forEachIn(CellRect::around(mite.cell, 1), [&](MiteNumber number) {
            const Mite& other = swarm.mites[number];
            const Tick theirs = swarm.recordOf(other).learnt;
            const Tick newest = swarm.recordOf(*source).learnt;
            if (theirs > newest || (theirs == newest && source != &mite && number < source->number)) {
                source = &other;
            }
        });
        if (source == &mite) {
            return std::nullopt;
        }
        const Record& news = swarm.recordOf(*source);
        if (!news.cell) {
            return Belief{news, MiteMode::Wander};
        }
        return Belief{news,
                      swarm.dice.below(100) < world.tunables().huntPercent ? MiteMode::Hunt : MiteMode::Home};
    }

    std::optional<Belief> reachQuarry(const Mite& mite) const {
        const std::optional<Cell> quarry = swarm.recordOf(mite).cell;
        if (mite.mode != MiteMode::Hunt || world.geometry().chebyshev(mite.cell, *quarry) > 1) {
            return std::nullopt;
        }
        const bool isThere =
            std::any_of(tanks.begin(), tanks.end(), [&](const Tank& tank) { return tank.cell() == quarry; });
        return isThere ? Belief{{quarry, now}, MiteMode::Hunt} : giveUp();
    }

    std::optional<Belief> reachNest(const Mite& mite) const {
        const bool isHome = mite.mode == MiteMode::Home && mite.cell == world.setup.nests[mite.nest()];
        return isHome ? std::optional(giveUp()) : std::nullopt;
    }

    Belief giveUp() const { return {{std::nullopt, now}, MiteMode::Wander}; }

    Belief decide(const Mite& mite) const {
        for (const auto rule :
             {&Gossip::senseTank, &Gossip::hearNews, &Gossip::reachQuarry, &Gossip::reachNest}) {
            if (const std::optional<Belief> belief = (this->*rule)(mite)) {
                return *belief;
            }
        }
        return {swarm.recordOf(mite), mite.mode};
    }

    std::optional<Cell> destinationOf(const Mite& mite, const Belief& belief) const {
        switch (belief.mode) {
        case MiteMode::Hunt: return belief.record.cell;
        case MiteMode::Home: return world.setup.nests[mite.nest()];
        case MiteMode::Wander: break;
        }
        return std::nullopt;
    }
};

} // namespace

void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now) {
    const Gossip rules{swarm, tanks, world, now};
    const int nextRecord = 1 - swarm.currentRecord;
    for (Mite& mite : swarm.mites) {
        if (mite.isAlive()) {
            const Belief belief = rules.decide(mite);
            mite.records[nextRecord] = belief.record;
            mite.mode = belief.mode;
            mite.destination = rules.destinationOf(mite, belief);
        }
    }
    swarm.currentRecord = nextRecord;
}

} // namespace mapkiln
