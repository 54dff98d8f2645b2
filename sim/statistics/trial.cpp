#include "sim/statistics/trial.h"

#include "sim/statistics/swarm_watch.h"

#include <utility>

namespace mapkiln {

namespace {

class TrialPlayer {
public:
    TrialPlayer(Game game, GameSeed seed, const TrialPlan& plan, HeatMaps& heat)
        : game_(std::move(game)), tracker_(game_), heat_(heat), trial_{seed}, plan_(plan),
          patrol_(game_, seed, plan.goals) {
        game_.apply(event::Reseed{seed});
        trial_.tanks.assign(game_.tanks().size(), {.nestContact = plan.ticks});
        if (game_.swarm()) {
            swarmWatch_.emplace(game_);
        }
    }

    Tick now() const { return game_.now(); }

    void tick() {
        patrol_.steer(game_);
        game_.tick();
        tracker_.observe(game_);
        followTanks();
        if (swarmWatch_) {
            swarmWatch_->observe(game_, tracker_.miteMoves(), trial_, heat_);
        }
        if (now() % kTicksPerSecond == 0) {
            sampleControl();
        }
    }

    Trial finish() && {
        if (swarmWatch_) {
            swarmWatch_->finish(game_, trial_);
        }
        for (auto tank = trial_.tanks.begin(); const Patrol::Tour& tour : patrol_.tours()) {
            (tank++)->tripsCompleted = tour.tripsCompleted;
            trial_.tripsCompleted += tour.tripsCompleted;
            trial_.tripsFailed += tour.tripsFailed;
        }
        trial_.territory = tracker_.territory().coverage();
        for (const Cell cell : heat_.stalls.cells()) {
            if (const std::int64_t seconds = heat_.stalls[cell]; seconds > 0) {
                trial_.stalls.emplace_back(cell, seconds);
                trial_.stalledSeconds += seconds;
            }
        }
        for (const FigureSubject& district : plan_.districts) {
            trial_.districts.push_back(resultOf(district));
        }
        return std::move(trial_);
    }

private:
    /// The patrol still has each tank's cell from before the tick.
    void followTanks() {
        for (std::size_t number = 0; number < trial_.tanks.size(); ++number) {
            const Patrol::Tour& tour = patrol_.tours()[number];
            if (const Cell cell = game_.tanks()[number].cell(); cell != tour.cell) {
                ++heat_.traffic[cell];
                ++heat_.tanks[cell];
                ++trial_.tankEntries;
                heat_.countCrossing(game_.world().geometry(), tour.cell, cell);
            } else if (now() % kTicksPerSecond == 0 && now() - tour.since > kStalledAfter) {
                ++heat_.stalls[cell];
                ++trial_.tanks[number].stalledSeconds;
            }
        }
    }

    void sampleControl() {
        const Size world = heat_.orange.size();
        for (int y = 0; y < world.height; ++y) {
            for (int x = 0; x < world.width; ++x) {
                const Owner owner = tracker_.territory().ownerOf({x, y});
                heat_.orange[{x, y}] += owner == Owner::Orange ? 1 : 0;
                heat_.blue[{x, y}] += owner == Owner::Blue ? 1 : 0;
            }
        }
    }

    DistrictResult resultOf(const FigureSubject& district) const {
        DistrictResult result;
        for (const Cell cell : district.cells) {
            result.kills += heat_.kills[cell];
            result.tankEntries += heat_.tanks[cell];
            result.stalledSeconds += heat_.stalls[cell];
            result.hunters += static_cast<double>(heat_.hunters[cell]);
        }
        result.hunters /= std::max<Tick>(now() / kTicksPerSecond, 1);
        return result;
    }

    Game game_;
    TerritoryTracker tracker_;
    HeatMaps& heat_;
    Trial trial_;
    TrialPlan plan_;
    Patrol patrol_;
    std::optional<SwarmWatch> swarmWatch_;
};

} // namespace

void HeatMaps::countCrossing(const Geometry& geometry, Cell from, Cell onto) {
    if (geometry.screenOf(from) != geometry.screenOf(onto) && geometry.manhattan(from, onto) == 1) {
        ++doors[{std::min(from, onto), std::max(from, onto)}];
    }
}

void HeatMaps::add(const HeatMaps& other) {
    for (const auto grid : {&HeatMaps::traffic, &HeatMaps::tanks, &HeatMaps::kills, &HeatMaps::hunters,
                            &HeatMaps::stalls, &HeatMaps::orange, &HeatMaps::blue}) {
        for (const Cell cell : traffic.cells()) {
            (this->*grid)[cell] += (other.*grid)[cell];
        }
    }
    for (const auto& [door, count] : other.doors) {
        doors[door] += count;
    }
}

Trial playTrial(Game game, GameSeed seed, const TrialPlan& plan, HeatMaps& heat,
                const std::function<void()>& eachSecond) {
    TrialPlayer player(std::move(game), seed, plan, heat);
    while (player.now() < plan.ticks) {
        player.tick();
        if (player.now() % kTicksPerSecond == 0) {
            eachSecond();
        }
    }
    return std::move(player).finish();
}

} // namespace mapkiln
