#include "sim/statistics/patrol.h"

namespace mapkiln {

Patrol::Patrol(const Game& game, GameSeed seed, std::span<const Cell> goals) : goals_(goals) {
    for (const Tank& tank : game.tanks()) {
        std::seed_seq sequence{std::size_t{seed}, tours_.size() + 1};
        tours_.push_back({tank.cell(), 0, std::mt19937(sequence)});
    }
}

void Patrol::steer(Game& game) {
    for (TankNumber number = 0; number < std::ssize(tours_); ++number) {
        const Tank& tank = game.tanks()[number];
        Tour& tour = tours_[number];
        if (std::exchange(tour.cell, tank.cell()) != tank.cell()) {
            tour.since = game.now();
        }
        const bool arrived = tank.status == TankStatus::Arrived && goals_.size() > 1;
        // A tank with no path stands still, so this covers that case too.
        const bool failed = game.now() - tour.since >= kStuckAfter;
        if (!tank.hasGoal || arrived || failed) {
            tour.tripsCompleted += arrived ? 1 : 0;
            tour.tripsFailed += failed && !arrived ? 1 : 0;
            tour.since = game.now();
            game.apply(event::Route{number, goals_[tour.goalRandom() % goals_.size()]});
        }
    }
}

} // namespace mapkiln
