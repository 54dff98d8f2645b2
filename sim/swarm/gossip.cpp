#include "sim/swarm/swarm.h"

#include <bit>

namespace mapkiln {

namespace {

/// A bit for each tank that is within sensing range of a column, and of a row.
class TanksInRange {
public:
    TanksInRange(std::span<const Tank> tanks, const World& world) {
        const Geometry& geometry = world.geometry();
        const int range = world.tunables().senseRange;
        for (std::size_t tank = 0; tank < tanks.size(); ++tank) {
            for (int away = -range; away <= range; ++away) {
                const Cell cell = geometry.wrap(tanks[tank].cell() + Offset{away, away});
                columns_[cell.x] |= static_cast<std::uint8_t>(1U << tank);
                rows_[cell.y] |= static_cast<std::uint8_t>(1U << tank);
            }
        }
    }

    unsigned of(Cell cell) const { return columns_[cell.x] & rows_[cell.y]; }

private:
    std::array<std::uint8_t, kMaxSide * kMaxSide> columns_{};
    std::array<std::uint8_t, kMaxSide * kMaxSide> rows_{};
};

/// The rules by which a mite changes its mind. Each tells whether it did.
struct Gossip {
    Swarm& swarm;
    std::span<const Tank> tanks;
    const World& world;
    Tick now;
    TanksInRange inRange{tanks, world};

    bool senseTank(Mite& mite) const {
        unsigned near = inRange.of(mite.cell);
        if (near == 0) {
            return false;
        }
        const Geometry& geometry = world.geometry();
        Cell nearest = tanks[std::countr_zero(near)].cell();
        for (; near != 0; near &= near - 1) {
            const Cell cell = tanks[std::countr_zero(near)].cell();
            if (geometry.manhattan(mite.cell, cell) < geometry.manhattan(mite.cell, nearest)) {
                nearest = cell;
            }
        }
        hunt(mite, nearest, now);
        return true;
    }

    bool hearNews(Mite& mite) const {
        if (!swarm.hearsay.hasNewsFor(mite)) {
            return false;
        }
        const Record& news = swarm.toldRecords[swarm.hearsay.informantOf(mite)];
        if (!news.cell) {
            giveUp(mite, news.learnt);
        } else if (swarm.dice.below(100) < world.tunables().huntPercent) {
            hunt(mite, *news.cell, news.learnt);
        } else {
            mite.record = news;
            goHome(mite);
        }
        return true;
    }

    bool reachQuarry(Mite& mite) const {
        if (mite.mode != MiteMode::Hunt || world.geometry().chebyshev(mite.cell, *mite.record.cell) > 1) {
            return false;
        }
        const Cell quarry = *mite.record.cell;
        if (std::any_of(tanks.begin(), tanks.end(),
                        [&](const Tank& tank) { return tank.cell() == quarry; })) {
            hunt(mite, quarry, now);
        } else {
            giveUp(mite, now);
        }
        return true;
    }

    /// Its nest may have been moved.
    void makeForNest(Mite& mite) const {
        if (mite.mode == MiteMode::Home) {
            mite.cell == world.setup.nests[mite.nest()] ? giveUp(mite, now) : goHome(mite);
        }
    }

    /// The first rule that applies decides.
    void decide(Mite& mite) const {
        if (!senseTank(mite) && !hearNews(mite) && !reachQuarry(mite)) {
            makeForNest(mite);
        }
    }

    static void hunt(Mite& mite, Cell quarry, Tick learnt) {
        mite.record.cell = quarry;
        mite.record.learnt = learnt;
        mite.mode = MiteMode::Hunt;
        mite.destination = quarry;
    }

    void goHome(Mite& mite) const {
        mite.mode = MiteMode::Home;
        mite.destination = world.setup.nests[mite.nest()];
    }

    static void giveUp(Mite& mite, Tick learnt) {
        mite.record.cell.reset();
        mite.record.learnt = learnt;
        mite.mode = MiteMode::Wander;
        mite.destination.reset();
    }
};

} // namespace

void gossip(Swarm& swarm, std::span<const Tank> tanks, const World& world, Tick now) {
    const Gossip rules{swarm, tanks, world, now};
    for (Mite& mite : swarm.mites) {
        if (mite.isAlive()) {
            rules.decide(mite);
        }
    }
}

} // namespace mapkiln
