#include "sim/swarm/swarm.h"

#include <bit>

namespace mapkiln {

namespace {

/// For each column and row, a bit mask of the tanks within sensing range of it.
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

/// The rules that update a mite's record and mode. Those that return a bool return whether they applied.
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

    bool copyNewerRecord(Mite& mite) const {
        if (!swarm.gossipIndex.hasNewerRecord(mite)) {
            return false;
        }
        const Record& newer = swarm.censusRecords[swarm.gossipIndex.newestRecordHolder(mite)];
        if (!newer.cell) {
            giveUp(mite, newer.learnt);
        } else if (swarm.dice.below(100) < world.tunables().huntPercent) {
            hunt(mite, *newer.cell, newer.learnt);
        } else {
            mite.record = newer;
            goHome(mite);
        }
        return true;
    }

    bool reachHuntedCell(Mite& mite) const {
        if (mite.mode != MiteMode::Hunt || world.geometry().chebyshev(mite.cell, *mite.record.cell) > 1) {
            return false;
        }
        const Cell huntedCell = *mite.record.cell;
        if (std::any_of(tanks.begin(), tanks.end(),
                        [&](const Tank& tank) { return tank.cell() == huntedCell; })) {
            hunt(mite, huntedCell, now);
        } else {
            giveUp(mite, now);
        }
        return true;
    }

    /// Sets the destination again each tick, because the nest may have moved.
    void headForNest(Mite& mite) const {
        if (mite.mode == MiteMode::Home) {
            mite.cell == world.setup.nests[mite.nest()] ? giveUp(mite, now) : goHome(mite);
        }
    }

    /// The first rule that applies decides.
    void decide(Mite& mite) const {
        if (!senseTank(mite) && !copyNewerRecord(mite) && !reachHuntedCell(mite)) {
            headForNest(mite);
        }
    }

    static void hunt(Mite& mite, Cell huntedCell, Tick learnt) {
        mite.record.cell = huntedCell;
        mite.record.learnt = learnt;
        mite.mode = MiteMode::Hunt;
        mite.destination = huntedCell;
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
