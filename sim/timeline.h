#pragma once

#include "sim/replay.h"
#include "sim/territory/territory_tracker.h"

namespace mapkiln {

/// A game that records its events and can seek to any tick of the recording.
class Timeline {
public:
    /// `tables` must be baked from the map's walls.
    Timeline(const Map& map, PathTables tables);
    /// Loads a replay, positioned at its first tick.
    Timeline(const Map& map, const Replay& replay);
    /// The same for a replay with no `opening`, on a map whose tables are already baked.
    Timeline(const Map& map, PathTables tables, const Replay& replay);

    const Game& game() const { return game_; }
    const Territory& territory() const { return tracker_.territory(); }
    /// The coverage at the start and after each whole second played.
    std::span<const Coverage> coverageBySecond() const { return coverage_; }
    /// Heights affect only the score, so changing them is not recorded as an event.
    void setHeightMap(const HeightMap& heightMap) { tracker_.territory().setHeightMap(heightMap); }
    /// The last tick recorded.
    Tick length() const { return length_; }

    /// Whether it is playing back the recording.
    bool isInPast() const { return game_.now() < length_; }

    void tick();
    void seek(Tick tick, const Progress& progress = {});
    /// How many ticks `seek` would have to run.
    Tick ticksToReach(Tick tick) const;

    // During playback, each of these discards the rest of the recording.

    /// If the event is invalid, changes nothing and returns the reason.
    std::optional<std::string> apply(const Event& event);
    /// Applies a wall edit whose tables are already baked, recorded as a toggle of each changed cell.
    void changeWalls(const PathTables& tables);

    /// The whole recording. It plays the same on the original map and on the map with the edits made during
    /// play. It includes the starts only if they differ from `mapStarts`.
    Replay replay(const std::vector<Start>& mapStarts, const Progress& progress = {}) const;

private:
    void dropFuture();
    void recordKeyframe();
    /// The game just after that tick ran.
    Game gameAt(Tick tick, const Progress& progress) const;

    struct Keyframe {
        Game game;
        TerritoryTracker tracker;

        Tick now() const { return game.now(); }
    };

    std::shared_ptr<const Keyframe> takeKeyframe() const;
    /// The keyframe to resume from, or null if the current state is closer.
    const Keyframe* keyframeFor(Tick tick) const;

    Game game_;
    TerritoryTracker tracker_{game_};
    std::vector<Coverage> coverage_{Coverage{}};
    std::vector<TimedEvent> events_;
    /// How many of the events have been applied.
    std::size_t applied_ = 0;
    Tick length_ = 0;
    /// Snapshots for seeking; the first is the start. They are thinned out as the recording grows, and copies
    /// of the timeline share them.
    std::vector<std::shared_ptr<const Keyframe>> keyframes_{takeKeyframe()};
    Tick keyframeInterval_ = 2 * kTicksPerSecond;
};

} // namespace mapkiln
