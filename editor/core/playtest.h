#pragma once

#include "bake/derived/baker.h"
#include "preview/frame/poses.h"
#include "sim/timeline.h"

#include <chrono>

namespace mapkiln {

/// The game, running on the map being edited, at its own fixed rate whatever the display does.
class Playtest {
public:
    using Duration = std::chrono::duration<double>;

    explicit Playtest(const Baker& baked);

    const Game& game() const { return timeline_.game(); }
    const Timeline& timeline() const { return timeline_; }
    /// Where things were a tick ago, and how far the clock is on its way to the next.
    Motion motion() const;
    /// What a tick has lately taken.
    Duration tickTime() const { return tickTime_; }

    bool isRunning() const { return running_; }
    void setRunning(bool running);
    /// Times the game's own sixty ticks a second.
    void setSpeed(double speed) { speed_ = speed; }
    /// Scatters the swarm anew, now and at each restart.
    void setSeed(GameSeed seed);

    /// From the map's starts, or with everyone on and round a cell. The map is not changed.
    void restart(std::optional<Cell> from = {});
    /// Pauses, and runs one tick.
    void step();
    /// Runs the ticks that have come due, and tells how many. A replay pauses at its end.
    int advance(Duration elapsed);

    void seek(Tick tick);
    /// Takes a copy of the timeline that has been moved to another tick by a job.
    void adopt(Timeline moved);
    Replay recording(const Progress& progress = {}) const {
        return timeline_.replay(baked_.map().starts(), progress);
    }
    void load(const Replay& replay);

    /// Takes up the walls, nests and tunables of the map as it now is. Starts wait for a restart.
    void followEdit();
    /// The same, but quicker, for the middle of a stroke. `followEdit` must come at its end.
    void followStroke() { takeUpMap(); }

    void cycle(TankNumber tank);
    /// Routes the selected tank, taking it out of manual if need be. False if none is selected.
    bool send(Cell goal);
    /// Moves the walker, unless a tank is manual; or else drives the selected tank, or the first.
    void drive(Buttons buttons);

private:
    void tick();
    void takeUpMap();
    /// An order given in the past begins a new future, on the map as it now is.
    void order(const Event& event);
    void cycleTo(TankNumber tank, TankMode mode);
    /// The first order given starts the clock, so that it is seen to be obeyed.
    void startIfNew();

    const Baker& baked_;
    Timeline timeline_;
    Poses before_;
    std::optional<Cell> from_;
    GameSeed seed_ = kFirstSeed;
    /// Nothing has happened yet, so the game can as well begin again on an edited map.
    bool isNew_ = true;
    /// A loaded replay may end on other walls than the map has.
    bool mayLagMap_ = false;
    bool running_ = false;
    double speed_ = 1;
    Duration owed_{};
    Duration tickTime_{};
};

/// What a tank is doing, as in "Tank 0: no path: 3,4 is a wall".
std::string describeTank(const Game& game, TankNumber number);

struct SwarmCounts {
    int hunting = 0;
    int dead = 0;
    int inWalls = 0;
};

SwarmCounts countSwarm(const Game& game);

} // namespace mapkiln
