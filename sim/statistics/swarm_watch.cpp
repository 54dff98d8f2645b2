#include "sim/statistics/swarm_watch.h"

namespace mapkiln {

namespace {

bool isHunting(const Mites& mites, MiteNumber mite) {
    return mites.isAlive(mite) && mites.mode[mite] == MiteMode::Hunt;
}

/// Visits the hunting mites within a radius of a tank, by their cells in the census.
template <typename Visit>
void forEachHunterNear(const Game& game, const Tank& tank, int radius, Visit visit) {
    const Swarm& swarm = *game.swarm();
    for (const Cell raw : CellRect::around(tank.cell(), radius)) {
        swarm.occupancy.forEachEnteredIn(pack(game.world().geometry().wrap(raw)), [&](MiteNumber mite) {
            if (isHunting(swarm.mites, mite)) {
                visit(mite);
            }
        });
    }
}

int countHunters(const Mites& mites) {
    // A lane counts at most 512 mites, and a true lane is -1.
    MiteMask counts{};
    for (int first = 0; first < kMiteCount; first += kMitesInGroup) {
        const MiteGroup group{static_cast<MiteNumber>(first)};
        counts -= mites.areAlive(group) & mites.areIn(group, MiteMode::Hunt);
    }
    int sum = 0;
    for (int lane = 0; lane < kMitesInGroup; ++lane) {
        sum += counts[lane];
    }
    return sum;
}

} // namespace

SwarmWatch::SwarmWatch(const Game& game) {
    firstMoves_.update(game.swarm()->mites);
    const Geometry& geometry = game.world().geometry();
    for (int x = 0; x < geometry.worldSize().width; ++x) {
        screenColumns_.push_back(geometry.screenOf({x, 0}).column);
    }
    for (int y = 0; y < geometry.worldSize().height; ++y) {
        screenRows_.push_back(geometry.screenOf({0, y}).row);
    }
}

void SwarmWatch::observe(const Game& game, std::span<const MiteMove> moves, Trial& trial, HeatMaps& heat) {
    if (game.now() == 1) {
        firstMoves_.update(game.swarm()->mites);
        moves = firstMoves_.list();
    }
    followMoves(game, moves, heat);
    followDead(game.swarm()->mites, trial, heat);
    huntingTicks_ += countHunters(game.swarm()->mites);
    noteContacts(game, trial);
    if (game.now() % kTicksPerSecond == 0) {
        sample(game, trial, heat);
    }
}

void SwarmWatch::followMoves(const Game& game, std::span<const MiteMove> moves, HeatMaps& heat) {
    for (const auto& [mite, from, onto] : moves) {
        if (onto == PackedCell::None) {
            continue;
        }
        const Cell cell = unpack(onto);
        since_[mite] = game.now();
        ++heat.traffic[cell];
        if (from == PackedCell::None) {
            deadTimers_[mite] = 0;
        } else if (const Cell before = unpack(from); screenColumns_[before.x] != screenColumns_[cell.x] ||
                                                     screenRows_[before.y] != screenRows_[cell.y]) {
            heat.countCrossing(game.world().geometry(), before, cell);
        }
    }
}

void SwarmWatch::followDead(const Mites& mites, Trial& trial, HeatMaps& heat) {
    int queueing = 0;
    MiteSet::fromGroups([&](MiteGroup group) {
        return ~mites.areAlive(group);
    }).forEach([&](MiteNumber mite) {
        ++deadTicks_;
        const int timerBefore = std::exchange(deadTimers_[mite], mites.deadTimer[mite]);
        // A timer also rises when a mite is revived and killed in one tick.
        if (mites.deadTimer[mite] > timerBefore) {
            ++trial.kills;
            ++heat.kills[cellOf(mites.position(mite))];
            hasDied_.add(mite);
        } else {
            queueing += timerBefore == 1 ? 1 : 0;
        }
    });
    trial.nestQueue = std::max(trial.nestQueue, queueing);
}

void SwarmWatch::noteContacts(const Game& game, Trial& trial) const {
    constexpr Tick kTicksBetweenLooks = kTicksPerSecond / 4;
    for (std::size_t number = 0; number < trial.tanks.size(); ++number) {
        const Tank& tank = game.tanks()[number];
        if (!trial.firstContact) {
            forEachHunterNear(game, tank, 1, [&](MiteNumber) { trial.firstContact = game.now(); });
        }
        if (Tick& contact = trial.tanks[number].nestContact;
            game.now() < contact && game.now() % kTicksBetweenLooks == 0) {
            forEachHunterNear(game, tank, kNearbyCells,
                              [&](MiteNumber mite) { contact = hasDied_.has(mite) ? game.now() : contact; });
        }
    }
}

void SwarmWatch::sample(const Game& game, Trial& trial, HeatMaps& heat) const {
    const Mites& mites = game.swarm()->mites;
    for (MiteNumber mite = 0; mite < kMiteCount; ++mite) {
        const Cell cell = cellOf(mites.position(mite));
        heat.hunters[cell] += isHunting(mites, mite) ? 1 : 0;
        if (mites.isAlive(mite) && game.now() - since_[mite] > kStalledAfter) {
            ++heat.stalls[cell];
        }
    }
    for (std::size_t number = 0; number < trial.tanks.size(); ++number) {
        forEachHunterNear(game, game.tanks()[number], kNearbyCells,
                          [&](MiteNumber) { ++trial.tanks[number].hunters; });
    }
}

void SwarmWatch::finish(const Game& game, Trial& trial) const {
    for (const Mite& mite : game.mites()) {
        const bool isStuck = game.world().terrain().isWall(cellOf(mite.body.position)) ||
                             game.now() - since_[mite.number] >= kStuckAfter;
        trial.stuckMites += mite.isAlive() && isStuck ? 1 : 0;
    }
    const std::int64_t livingTicks = std::int64_t{kMiteCount} * game.now() - deadTicks_;
    trial.hunting = livingTicks == 0 ? 0 : static_cast<int>(10000 * huntingTicks_ / livingTicks);
    trial.routeSlots = game.swarm()->routeSlots.peak();
    for (std::size_t number = 0; number < trial.tanks.size(); ++number) {
        trial.tanks[number].kills = game.tanks()[number].kills;
        trial.tanks[number].hunters /= std::max<Tick>(game.now() / kTicksPerSecond, 1);
    }
}

} // namespace mapkiln
