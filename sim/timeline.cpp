#include "sim/timeline.h"

#include "bake/map/patch.h"
#include "sim/state_hash.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// L2 for this many edge points takes 2 MB.
constexpr int kMaxKeptL2Points = 1000;

/// A keyframe takes about 30 bytes for each cell, so a large world has fewer.
std::size_t maxKeyframes(const Geometry& geometry) {
    constexpr int kMaxCells = 4 << 20;
    return std::clamp(kMaxCells / geometry.worldSize().area(), 4, 24);
}

} // namespace

std::shared_ptr<const Timeline::Keyframe> Timeline::takeKeyframe() const {
    auto keyframe = std::make_shared<Keyframe>(Keyframe{game_, tracker_});
    // Edits could leave each keyframe with a large L2 of its own. Tanks find the same routes without it.
    if (const PathTables& tables = game_.world().tables;
        !game_.swarm() && tables.l2() != nullptr && tables.edgePointCount() > kMaxKeptL2Points) {
        PathTables lighter = tables;
        lighter.dropL2();
        keyframe->game.changeWalls(std::move(lighter));
    }
    return keyframe;
}

Timeline::Timeline(const Map& map, PathTables tables) : game_(map, std::move(tables)) {}

Timeline::Timeline(const Map& map, const Replay& replay)
    : game_(replay.opening.of(map)), events_(replay.events), length_(replay.ticks) {
    std::erase_if(events_, [&](const TimedEvent& event) { return event.tick >= length_; });
}

Timeline::Timeline(const Map& map, PathTables tables, const Replay& replay)
    : game_(map, std::move(tables)), events_(replay.events), length_(replay.ticks) {}

void Timeline::recordKeyframe() {
    if (game_.now() % keyframeInterval_ != 0 || game_.now() <= keyframes_.back()->now()) {
        return;
    }
    keyframes_.push_back(takeKeyframe());
    if (keyframes_.size() > maxKeyframes(game_.world().geometry())) {
        keyframeInterval_ *= 2;
        std::erase_if(keyframes_,
                      [&](const auto& keyframe) { return keyframe->now() % keyframeInterval_ != 0; });
    }
}

void Timeline::tick() {
    applied_ += applyDueEvents(game_, std::span(events_).subspan(applied_));
    game_.tick();
    tracker_.observe(game_);
    if (game_.now() == coverage_.size() * kTicksPerSecond) {
        coverage_.push_back(territory().coverage());
    }
    length_ = std::max(length_, game_.now());
    recordKeyframe();
    if (!isInPast()) {
        // Events recorded while paused at the end of the recording.
        applied_ += applyDueEvents(game_, std::span(events_).subspan(applied_));
    }
}

const Timeline::Keyframe* Timeline::keyframeFor(Tick tick) const {
    const Keyframe& keyframe = **std::find_if(keyframes_.rbegin(), keyframes_.rend(),
                                              [&](const auto& kept) { return kept->now() <= tick; });
    return tick < game_.now() || keyframe.now() > game_.now() ? &keyframe : nullptr;
}

Tick Timeline::ticksToReach(Tick tick) const {
    tick = std::min(tick, length_);
    const Keyframe* keyframe = keyframeFor(tick);
    return tick - (keyframe != nullptr ? keyframe->now() : game_.now());
}

void Timeline::seek(Tick tick, const Progress& progress) {
    tick = std::min(tick, length_);
    if (const Keyframe* keyframe = keyframeFor(tick)) {
        const HeightMap heightMap = territory().heightMap();
        game_ = keyframe->game;
        tracker_ = keyframe->tracker;
        setHeightMap(heightMap);
        applied_ = std::partition_point(events_.begin(), events_.end(),
                                        [&](const TimedEvent& event) { return event.tick < game_.now(); }) -
                   events_.begin();
    }
    for (const Tick first = game_.now(); game_.now() < tick;) {
        progress.report(static_cast<double>(game_.now() - first) / (tick - first));
        this->tick();
    }
    if (!isInPast()) {
        applied_ += applyDueEvents(game_, std::span(events_).subspan(applied_));
    }
}

void Timeline::dropFuture() {
    events_.resize(applied_);
    length_ = game_.now();
    coverage_.resize(length_ / kTicksPerSecond + 1);
    std::erase_if(keyframes_, [&](const auto& keyframe) { return keyframe->now() > length_; });
}

std::optional<std::string> Timeline::apply(const Event& event) {
    std::optional<std::string> refusal = game_.apply(event);
    if (!refusal) {
        dropFuture();
        events_.push_back({game_.now(), event});
        ++applied_;
    }
    return refusal;
}

void Timeline::changeWalls(const PathTables& tables) {
    const Patch patch = Patch::between(game_.world().terrain(), tables.terrain());
    if (!patch.empty()) {
        dropFuture();
        for (const CellChange& change : patch.walls()) {
            events_.push_back({game_.now(), event::ToggleWall{change.cell}});
        }
        applied_ = events_.size();
        game_.changeWalls(tables);
    }
}

Game Timeline::gameAt(Tick tick, const Progress& progress) const {
    Game game = keyframes_.back()->game;
    Replay rest{tick, events_};
    std::erase_if(rest.events, [&](const TimedEvent& event) { return event.tick < game.now(); });
    playReplay(game, rest, [&](const Game& played) { progress.report(played.now() / (tick + 1.0)); });
    return game;
}

Replay Timeline::replay(const std::vector<Start>& mapStarts, const Progress& progress) const {
    const World& first = keyframes_.front()->game.world();
    Replay replay{length_, events_};
    for (const TimedEvent& timed : events_) {
        if (const auto* toggle = std::get_if<event::ToggleWall>(&timed.event)) {
            replay.opening.cells[toggle->cell] = first.terrain()[toggle->cell];
        } else if (const auto* tune = std::get_if<event::Tune>(&timed.event)) {
            replay.opening.tunables[std::string(tune->tunable.name)] = first.tunables().*tune->tunable.field;
        } else if (std::holds_alternative<event::MoveNest>(timed.event)) {
            replay.opening.nests = first.setup.nests;
        }
    }
    if (first.setup.starts != mapStarts) {
        replay.opening.starts = first.setup.starts;
    }
    replay.hash = finalHash(gameAt(length_, progress));
    return replay;
}

} // namespace mapkiln
