#pragma once

#include "bake/baker/baker.h"
#include "preview/frame/poses.h"
#include "sim/timeline.h"

#include <chrono>

namespace mapkiln {

/// The game, running on the map being edited, with a fixed timestep independent of the frame rate.
class Playtest {
public:
    using Duration = std::chrono::duration<double>;

    explicit Playtest(const Baker& baked);

    const Game& game() const { return timeline_.game(); }
    const Timeline& timeline() const { return timeline_; }
    /// For interpolation: the previous tick's poses, and the fraction of a tick that has passed.
    Motion motion() const;
    /// A moving average of the time that a tick takes.
    Duration tickTime() const { return tickTime_; }

    bool isRunning() const { return running_; }
    void setRunning(bool running);
    /// A multiplier on the game's 60 ticks a second.
    void setSpeed(double speed) { speed_ = speed; }
    /// Reseeds the swarm, now and at each restart.
    void setSeed(GameSeed seed);

    /// Restarts from the map's starts, or with everyone at or near `from`. The map is not changed.
    void restart(std::optional<Cell> from = {});
    /// Pauses, and runs one tick.
    void step();
    /// Runs the ticks that are due, and returns how many. A replay pauses at its end.
    int advance(Duration elapsed);

    void seek(Tick tick);
    /// Replaces the timeline with a copy that a background job has moved to another tick.
    void adopt(Timeline moved);
    Replay recording(const Progress& progress = {}) const {
        return timeline_.replay(baked_.map().starts(), progress);
    }
    void load(const Replay& replay);
    /// Restarts, and has the walker take the play's steps, as far as where the player first saves and quits.
    void walk(const Play& play);

    /// Copies the map's current walls, nests and tunables into the game. Starts change only on a restart,
    /// and a change to a dungeon's entities causes one.
    void followEdit();
    /// A quicker `followEdit` for the middle of a stroke. `followEdit` must still be called when the stroke
    /// ends.
    void followStroke();
    /// Restarts after an edit that changed the world's shape.
    void followReshape();
    /// Restarts on an unrelated map, and forgets the recordings that were set aside.
    void followNewMap();

    /// A recording that an edit ended or cut short.
    struct SetAside {
        /// The map just before that edit.
        Map map;
        Timeline timeline;
        std::optional<Cell> from;

        /// Whether the recording can be continued on this map.
        bool fits(const Map& other) const;
    };
    /// The oldest first. Only the last few are kept.
    std::span<const SetAside> setAside() const { return setAside_; }
    /// Swaps the recording for the latest one set aside that fits the map, and pauses. False if none fits.
    bool bringBack();
    void forgetLatestSetAside() { setAside_.pop_back(); }
    /// How many recordings have ever been set aside, so that a caller can tell when one more has.
    int setAsideCount() const { return setAsideCount_; }

    void cycle(TankNumber tank);
    /// Routes the selected tank, taking it out of manual if need be. False if none is selected.
    bool send(Cell goal);
    /// Moves the walker, unless a tank is manual; or else drives the selected tank, or the first. Pressing a
    /// button resumes a paused game.
    void drive(Buttons buttons);

private:
    void tick();
    void syncWithMap();
    SetAside current() const { return {followed_, timeline_, from_}; }
    void keep(SetAside recording);
    void placeTankAside(const Map& map);
    /// A command given after rewinding discards the later ticks, and continues on the current map.
    void applyCommand(const Event& event);
    void cycleTo(TankNumber tank, TankMode mode);
    /// The first command starts the clock, so that the user sees it take effect.
    void startIfNew();

    const Baker& baked_;
    Timeline timeline_;
    /// The map as of the last restart or finished edit.
    Map followed_;
    std::vector<SetAside> setAside_;
    int setAsideCount_ = 0;
    Poses before_;
    std::optional<Cell> from_;
    GameSeed seed_ = kFirstSeed;
    /// Nothing has happened yet, so an edit can simply restart the game.
    bool isNew_ = true;
    /// A loaded replay may end with walls that differ from the map's.
    bool mayDifferFromMap_ = false;
    bool running_ = false;
    double speed_ = 1;
    Duration accumulator_{};
    Duration tickTime_{};
};

/// What a tank is doing, as in "Tank 0: no path: 3,4 is a wall".
std::string describeTank(const Game& game, const Packing& packing, TankNumber number);

struct SwarmCounts {
    int hunting = 0;
    int dead = 0;
    int inWalls = 0;
};

SwarmCounts countSwarm(const Game& game);

} // namespace mapkiln
