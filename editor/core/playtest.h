#pragma once

#include "bake/baker.h"
#include "sim/game.h"

#include <chrono>

namespace mapkiln {

/// The game, running on the map being edited, at its own fixed rate whatever the display does.
class Playtest {
public:
    using Duration = std::chrono::duration<double>;

    explicit Playtest(const Baker& baked);

    const Game& game() const { return game_; }
    bool isRunning() const { return running_; }
    void setRunning(bool running);

    void restart();
    /// Pauses, and runs one tick.
    void step();
    /// Runs the ticks that have come due, and tells how many.
    int advance(Duration elapsed);

    /// Takes up the walls, nests and tunables of the map as it now is. Starts wait for a restart.
    void followEdit();

    void cycle(TankNumber tank);
    /// Routes the selected tank, taking it out of manual if need be. False if none is selected.
    bool send(Cell goal);
    /// Drives the selected tank by hand, or the first if none is selected.
    void drive(Buttons buttons);

private:
    void cycleTo(TankNumber tank, TankMode mode);
    /// The first order given starts the clock, so that it is seen to be obeyed.
    void startIfNew();

    const Baker& baked_;
    Game game_;
    /// Nothing has happened yet, so the game can as well begin again on an edited map.
    bool isNew_ = true;
    bool running_ = false;
    Duration owed_{};
};

/// What a tank is doing, as in "Tank 0: no path: 3,4 is a wall".
std::string describeTank(const Game& game, TankNumber number);

} // namespace mapkiln
