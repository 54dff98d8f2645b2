#include "sim/statistics/batch.h"

#include "sim/statistics/played_targets.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace mapkiln {

std::vector<std::pair<Crossing, std::int64_t>> PlaytestBatch::busiestDoors() const {
    constexpr std::size_t kMaxListed = 5;
    std::vector<std::pair<Crossing, std::int64_t>> doors(heat.doors.begin(), heat.doors.end());
    std::stable_sort(doors.begin(), doors.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    doors.resize(std::min(doors.size(), kMaxListed));
    return doors;
}

namespace {

/// In reading order, which an edit elsewhere does not change.
std::vector<Cell> reachableCells(const Map& map) {
    std::vector<Cell> cells = Flood(map.terrain, map.firstStart()).reached();
    std::sort(cells.begin(), cells.end());
    return cells;
}

std::vector<Cell> cellsReachableInBoth(const Map& map, const Map& other) {
    std::vector<Cell> both;
    std::ranges::set_intersection(reachableCells(map), reachableCells(other), std::back_inserter(both),
                                  std::less<>());
    return both;
}

PlaytestBatch emptyBatch(const Map& map, const BatchPlan& plan, const Progress& progress) {
    return {plan.ticks,
            {},
            HeatMaps(map.geometry().worldSize()),
            diameterOf(map.terrain, map.firstStart(), progress.cancellationOnly()),
            reachableCells(map),
            nullptr,
            static_cast<int>(plan.stops().size())};
}

/// Plays the seeds up to `seeds` that the batch does not have yet.
void extendBatch(PlaytestBatch& batch, const Game& first, const TrialPlan& plan, int seeds, int threads,
                 const Progress& progress) {
    const std::size_t had = batch.trials.size();
    batch.trials.resize(seeds);
    std::atomic<std::int64_t> ticksPlayed = 0;
    const auto eachSecond = [&] {
        progress.report(static_cast<double>(ticksPlayed += kTicksPerSecond) / plan.ticks /
                        static_cast<double>(seeds - had));
    };
    std::mutex heatMutex;
    parallelFor(seeds - had, threads > 0 ? threads : coreCount(), [&](std::size_t index) {
        progress.throwIfCancelled();
        HeatMaps heat(batch.heat.traffic.size());
        batch.trials[had + index] =
            playTrial(first, static_cast<GameSeed>(had + index + 1), plan, heat, eachSecond);
        // The counts are integers, so the sum does not depend on thread order.
        const std::scoped_lock lock(heatMutex);
        batch.heat.add(heat);
    });
}

/// `other` is null unless there is a baseline.
PlaytestBatch playUntilSettled(const Map& map, const Map* other, const BatchPlan& plan,
                               const Progress& progress) {
    const std::vector<Cell> goals =
        other != nullptr ? cellsReachableInBoth(map, *other) : reachableCells(map);
    const std::vector<FigureSubject> districts = subjectsOf(map, Scope::Districts);
    const TrialPlan trialPlan{plan.ticks, goals, districts};

    PlaytestBatch batch = emptyBatch(map, plan, progress);
    std::vector<std::pair<PlaytestBatch*, Game>> sides;
    sides.emplace_back(&batch, map);
    if (other != nullptr) {
        auto baseline = std::make_shared<PlaytestBatch>(emptyBatch(*other, plan, progress));
        sides.emplace_back(baseline.get(), *other);
        batch.baseline = std::move(baseline);
    }
    // Nobody knows where the batch will stop, so each stop has an equal part of the progress.
    const double part = 1.0 / batch.stopCount / static_cast<double>(sides.size());
    double done = 0;
    for (const int seeds : plan.stops()) {
        for (const auto& [side, first] : sides) {
            extendBatch(*side, first, trialPlan, seeds, plan.threads, progress.part(done, done + part));
            done += part;
        }
        if (!plan.seeds && unsettledIn(map, batch).empty()) {
            break;
        }
    }
    return batch;
}

} // namespace

std::vector<int> BatchPlan::stops() const {
    constexpr int kFirstStop = 8;
    std::vector<int> stops;
    for (int stop = kFirstStop; !seeds && stop < maxSeeds; stop *= 2) {
        stops.push_back(stop);
    }
    stops.push_back(seeds.value_or(maxSeeds));
    return stops;
}

PlaytestBatch playBatch(const Map& map, const BatchPlan& plan, const Progress& progress) {
    return playUntilSettled(map, nullptr, plan, progress);
}

std::optional<std::string> whyNotComparable(const Map& map, const Map& other) {
    if (map.profile != other.profile || map.geometry().worldSize() != other.geometry().worldSize()) {
        return "one is " + toString(MapShape::of(map)) + ", and the other is " +
               toString(MapShape::of(other));
    }
    if (cellsReachableInBoth(map, other).empty()) {
        return "no cell can be reached in both";
    }
    return std::nullopt;
}

PlaytestBatch playAgainst(const Map& map, const Map& other, const BatchPlan& plan, const Progress& progress) {
    assert(!whyNotComparable(map, other));
    return playUntilSettled(map, &other, plan, progress);
}

std::vector<FigureSubject> playedSubjectsOf(const Map& map, Scope scope) {
    std::vector<FigureSubject> subjects = subjectsOf(map, scope);
    for (FigureSubject& subject : subjects) {
        subject.name = scope == Scope::Starts ? "tank " + std::to_string(subject.index) : subject.name;
    }
    return subjects;
}

} // namespace mapkiln
