#include "editor/core/playtest.h"

namespace mapkiln {

Playtest::Playtest(const Baker& baked) : baked_(baked), game_(baked.map(), baked.tables()) {}

void Playtest::setRunning(bool running) {
    running_ = running;
    owed_ = {};
}

void Playtest::restart() {
    game_ = Game(baked_.map(), baked_.tables());
    isNew_ = true;
}

void Playtest::step() {
    setRunning(false);
    isNew_ = false;
    game_.tick();
}

int Playtest::advance(Duration elapsed) {
    constexpr Duration kTick{1.0 / kTicksPerSecond};
    // After a long stall the game carries on from where it was, rather than racing to catch up.
    constexpr Duration kMostOwed{0.25};
    int ticks = 0;
    for (owed_ = running_ ? std::min(owed_ + elapsed, kMostOwed) : Duration{}; owed_ >= kTick;
         owed_ -= kTick) {
        isNew_ = false;
        game_.tick();
        ++ticks;
    }
    return ticks;
}

void Playtest::followEdit() {
    const Map& map = baked_.map();
    if (isNew_) {
        restart();
        return;
    }
    if (game_.world().terrain() != map.terrain) {
        game_.changeWalls(baked_.tables());
    }
    for (const Tunable& tunable : kTunables) {
        if (const int value = map.setup.tunables.*tunable.field;
            value != game_.world().tunables().*tunable.field) {
            game_.apply(event::Tune{tunable, value});
        }
    }
    for (NestNumber nest = 0; nest < std::ssize(map.setup.nests); ++nest) {
        const Cell cell = map.setup.nests[nest];
        // The game moves nests one at a time, so it cannot follow two that have changed places.
        if (cell != game_.world().setup.nests[nest] && game_.apply(event::MoveNest{nest, cell})) {
            restart();
        }
    }
}

void Playtest::cycle(TankNumber tank) {
    // Cycling leaves buttons held, and a tank that became manual in mid-route would drive on by itself.
    isNew_ = false;
    game_.apply(event::Cycle{tank});
    if (game_.tanks()[tank].mode == TankMode::Manual) {
        game_.apply(event::Input{tank, {}});
    }
}

void Playtest::cycleTo(TankNumber tank, TankMode mode) {
    while (game_.tanks()[tank].mode != mode) {
        cycle(tank);
    }
}

void Playtest::startIfNew() {
    if (game_.now() == 0) {
        setRunning(true);
    }
}

bool Playtest::send(Cell goal) {
    const std::optional<TankNumber> tank = selectedTank(game_.tanks());
    if (tank) {
        cycleTo(*tank, TankMode::AutoPath);
        game_.apply(event::Route{*tank, goal});
        startIfNew();
    }
    return tank.has_value();
}

void Playtest::drive(Buttons buttons) {
    const TankNumber tank = selectedTank(game_.tanks()).value_or(0);
    if (buttons != Buttons{}) {
        cycleTo(tank, TankMode::Manual);
        startIfNew();
    }
    if (game_.tanks()[tank].mode == TankMode::Manual) {
        game_.apply(event::Input{tank, buttons});
    }
}

std::string describeTank(const Game& game, TankNumber number) {
    const Tank& tank = game.tanks()[number];
    const std::string name = "Tank " + std::to_string(number);
    if (tank.mode == TankMode::Manual) {
        return name + ": drive with W A S D";
    }
    if (!tank.hasGoal) {
        return name + ": click a cell to send it";
    }
    if (tank.status == TankStatus::NoPath) {
        return name + ": no path: " + whyNoRoute(game.world().terrain(), tank.cell(), tank.goal);
    }
    return name + (tank.cell() == tank.goal ? ": arrived at " : ": going to ") + toString(tank.goal);
}

} // namespace mapkiln
