#pragma once

#include "sim/replay.h"
#include "sim/territory/territory_watch.h"

namespace mapkiln {

/// A game that records all that is done to it, and can be put at any tick of that record.
class Timeline {
public:
    /// The tables must be those of the map's walls.
    Timeline(const Map& map, PathTables tables);
    /// At the start of a replay, with all of it still to come.
    Timeline(const Map& map, const Replay& replay);

    const Game& game() const { return game_; }
    const Territory& territory() const { return watch_.territory(); }
    /// From the start, for each whole second that has been played through.
    std::span<const Coverage> coverageBySecond() const { return coverage_; }
    /// Heights only score, so a change to them is no event.
    void setHeightMap(const HeightMap& heightMap) { watch_.territory().setHeightMap(heightMap); }
    /// The last tick recorded.
    Tick length() const { return length_; }

    /// Whether ticks and events are coming from the record.
    bool isInPast() const { return game_.now() < length_; }

    void tick();
    void seek(Tick tick, const Progress& progress = {});
    /// How many ticks `seek` would have to run.
    Tick ticksToReach(Tick tick) const;

    // Each of these, done in the past, drops what was recorded after it.

    /// Does nothing, and says why, if the event cannot happen.
    std::optional<std::string> apply(const Event& event);
    /// Takes up walls whose tables are baked already. It is recorded as a toggle of each changed cell.
    void changeWalls(const PathTables& tables);

    /// The whole record. It plays the same on the map as it was at the start and as it is after the edits
    /// made during play. Its starts are given only if they are not `mapStarts`.
    Replay replay(const std::vector<Entity>& mapStarts, const Progress& progress = {}) const;

private:
    void dropFuture();
    void keepKeyframe();
    /// As it was just after that tick ran.
    Game gameAt(Tick tick, const Progress& progress) const;

    struct Keyframe {
        Game game;
        TerritoryWatch watch;

        Tick now() const { return game.now(); }
    };

    /// The keyframe to play on from, or null if the game as it stands is nearer.
    const Keyframe* keyframeFor(Tick tick) const;

    Game game_;
    TerritoryWatch watch_{game_};
    std::vector<Coverage> coverage_{Coverage{}};
    std::vector<TimedEvent> events_;
    /// How many of the events have been applied.
    std::size_t applied_ = 0;
    Tick length_ = 0;
    /// Copies to play on from. The first is the start. They are thinned as the record grows.
    std::vector<Keyframe> keyframes_{{game_, watch_}};
    Tick keyframeEvery_ = 2 * kTicksPerSecond;
};

} // namespace mapkiln
