#include "sim/statistics/trial.h"

#include <random>
#include <utility>

namespace mapkiln {

namespace {

constexpr Tick kStuckAfter = 10 * kTicksPerSecond;
constexpr Tick kStalledAfter = 3 * kTicksPerSecond;

class TrialPlayer {
public:
    TrialPlayer(Game game, GameSeed seed, std::span<const Cell> goals, HeatMaps& heat)
        : game_(std::move(game)), tracker_(game_), heat_(heat), trial_{seed}, goals_(goals) {
        game_.apply(event::Reseed{seed});
        for (const Tank& tank : game_.tanks()) {
            tanks_.push_back({tank.cell()});
            std::seed_seq sequence{std::size_t{seed}, tanks_.size()};
            goalRandoms_.emplace_back(sequence);
        }
        for (const Mite& mite : game_.mites()) {
            mites_.push_back({mite.cell});
        }
    }

    Tick now() const { return game_.now(); }

    void tick() {
        patrol();
        game_.tick();
        tracker_.observe(game_);
        for (std::size_t tank = 0; tank < tanks_.size(); ++tank) {
            follow(tanks_[tank], game_.tanks()[tank].cell());
        }
        followMites();
        if (now() % kTicksPerSecond == 0) {
            sampleControl();
            sampleStalls(tanks_);
            sampleStalls(mites_);
        }
    }

    Trial finish() {
        for (const Mite& mite : game_.mites()) {
            const Trail& trail = mites_[mite.number];
            trial_.stuckMites += mite.isAlive() && (game_.world().terrain().isWall(*trail.cell) ||
                                                    now() - trail.since >= kStuckAfter)
                                     ? 1
                                     : 0;
        }
        trial_.hunting = livingTicks_ == 0 ? 0 : static_cast<int>(10000 * huntingTicks_ / livingTicks_);
        trial_.routeSlots = game_.swarm() ? game_.swarm()->routeSlots.peak() : 0;
        trial_.territory = tracker_.territory().coverage();
        return trial_;
    }

private:
    struct Trail {
        /// Empty while dead.
        std::optional<Cell> cell;
        Tick since = 0;
        int deadTimer = 0;
    };

    void patrol() {
        for (TankNumber number = 0; number < std::ssize(tanks_); ++number) {
            const Tank& tank = game_.tanks()[number];
            const bool arrived = tank.status == TankStatus::Arrived && goals_.size() > 1;
            // A tank with no path stands still, so this covers that case too.
            const bool failed = now() - tanks_[number].since >= kStuckAfter;
            if (!tank.hasGoal || arrived || failed) {
                trial_.tripsCompleted += arrived ? 1 : 0;
                trial_.tripsFailed += failed && !arrived ? 1 : 0;
                tanks_[number].since = now();
                game_.apply(event::Route{number, goals_[goalRandoms_[number]() % goals_.size()]});
            }
        }
    }

    void follow(Trail& trail, Cell cell) {
        const std::optional<Cell> before = std::exchange(trail.cell, cell);
        if (before == cell) {
            return;
        }
        trail.since = now();
        ++heat_.traffic[cell];
        const Geometry& geometry = game_.world().geometry();
        if (before && geometry.screenOf(*before) != geometry.screenOf(cell) &&
            geometry.manhattan(*before, cell) == 1) {
            ++heat_.doors[{std::min(*before, cell), std::max(*before, cell)}];
        }
    }

    void followMites() {
        int queueing = 0;
        for (const Mite& mite : game_.mites()) {
            Trail& trail = mites_[mite.number];
            const int timerBefore = std::exchange(trail.deadTimer, mite.deadTimer);
            if (mite.isAlive()) {
                follow(trail, cellOf(mite.body.position));
                ++livingTicks_;
                huntingTicks_ += mite.mode == MiteMode::Hunt ? 1 : 0;
                noteContact(mite);
            } else if (timerBefore == 0 || mite.deadTimer > timerBefore) {
                ++trial_.kills;
                ++heat_.kills[cellOf(mite.body.position)];
                trail.cell.reset();
            } else {
                queueing += timerBefore == 1 ? 1 : 0;
            }
        }
        trial_.nestQueue = std::max(trial_.nestQueue, queueing);
    }

    void noteContact(const Mite& mite) {
        for (const Tank& tank :
             trial_.firstContact || mite.mode != MiteMode::Hunt ? std::span<const Tank>{} : game_.tanks()) {
            if (game_.world().geometry().chebyshev(tank.cell(), mite.cell) <= 1) {
                trial_.firstContact = now();
            }
        }
    }

    void sampleStalls(std::span<const Trail> trails) {
        for (const Trail& trail : trails) {
            if (trail.cell && now() - trail.since > kStalledAfter) {
                ++heat_.stalls[*trail.cell];
            }
        }
    }

    void sampleControl() {
        for (const Cell cell : heat_.orange.cells()) {
            heat_.orange[cell] += tracker_.territory().ownerOf(cell) == Owner::Orange ? 1 : 0;
            heat_.blue[cell] += tracker_.territory().ownerOf(cell) == Owner::Blue ? 1 : 0;
        }
    }

    Game game_;
    TerritoryTracker tracker_;
    HeatMaps& heat_;
    Trial trial_;
    std::span<const Cell> goals_;
    /// One for each tank, so that its trips do not depend on when the others arrive.
    std::vector<std::mt19937> goalRandoms_;
    std::vector<Trail> tanks_;
    std::vector<Trail> mites_;
    std::int64_t livingTicks_ = 0;
    std::int64_t huntingTicks_ = 0;
};

} // namespace

void HeatMaps::add(const HeatMaps& other) {
    for (const auto grid :
         {&HeatMaps::traffic, &HeatMaps::kills, &HeatMaps::stalls, &HeatMaps::orange, &HeatMaps::blue}) {
        for (const Cell cell : traffic.cells()) {
            (this->*grid)[cell] += (other.*grid)[cell];
        }
    }
    for (const auto& [door, count] : other.doors) {
        doors[door] += count;
    }
}

Trial playTrial(Game game, GameSeed seed, Tick ticks, std::span<const Cell> goals, HeatMaps& heat,
                const std::function<void()>& eachSecond) {
    TrialPlayer player(std::move(game), seed, goals, heat);
    while (player.now() < ticks) {
        player.tick();
        if (player.now() % kTicksPerSecond == 0) {
            eachSecond();
        }
    }
    return player.finish();
}

} // namespace mapkiln
