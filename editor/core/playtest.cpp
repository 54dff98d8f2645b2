#include "editor/core/playtest.h"

#include "bake/paths/route_field.h"
#include "sim/walk_script.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

constexpr Playtest::Duration kTickLength{1.0 / kTicksPerSecond};
/// Each can take 120 MB in the largest world.
constexpr std::size_t kMaxSetAside = 4;

} // namespace

Playtest::Playtest(const Baker& baked)
    : baked_(baked), timeline_(baked.map(), baked.tables()), followed_(baked.map()) {
    placeTankAside(baked.map());
}

void Playtest::placeTankAside(const Map& map) {
    if (const std::optional<event::PlaceTank> aside = tankBesideWalker(map)) {
        timeline_.apply(*aside);
    }
}

Motion Playtest::motion() const {
    return running_ ? Motion{&before_, accumulator_ / kTickLength} : Motion{};
}

void Playtest::setRunning(bool running) {
    running_ = running;
    accumulator_ = {};
    before_ = {};
}

void Playtest::setSeed(GameSeed seed) {
    seed_ = seed;
    isNew_ ? restart(from_) : applyCommand(event::Reseed{seed});
}

void Playtest::restart(std::optional<Cell> from) {
    Map map = baked_.map();
    from_ = from;
    if (from) {
        const std::vector<Cell> near = Flood(map.terrain, *from).reached();
        for (TankNumber tank = 0; tank < std::ssize(map.starts()); ++tank) {
            map.entities.at(startId(tank)).cell() = near[tank % near.size()];
        }
    }
    timeline_ = Timeline(map, baked_.tables());
    followed_ = baked_.map();
    placeTankAside(map);
    if (seed_ != kFirstSeed) {
        timeline_.apply(event::Reseed{seed_});
    }
    before_ = {};
    isNew_ = true;
}

void Playtest::tick() {
    const bool wasInPast = timeline_.isInPast();
    if (!wasInPast && std::exchange(mayDifferFromMap_, false)) {
        syncWithMap();
    }
    isNew_ = false;
    before_.take(game());
    const auto began = std::chrono::steady_clock::now();
    timeline_.tick();
    tickTime_ += (std::chrono::steady_clock::now() - began - tickTime_) / 16;
    if (wasInPast && !timeline_.isInPast()) {
        setRunning(false);
    }
}

void Playtest::step() {
    setRunning(false);
    tick();
}

int Playtest::advance(Duration elapsed) {
    // After a long stall the game carries on from where it was, rather than racing to catch up. The deadline
    // keeps the editor responsive when the machine is too slow for the chosen speed.
    constexpr Duration kMaxAccumulated{0.25};
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
    accumulator_ = running_ ? std::min(accumulator_ + elapsed * speed_, kMaxAccumulated) : Duration{};
    int ticks = 0;
    for (; accumulator_ >= kTickLength &&
           (ticks == 0 || speed_ <= 1 || std::chrono::steady_clock::now() < deadline);
         ++ticks) {
        accumulator_ -= kTickLength;
        tick();
    }
    return ticks;
}

void Playtest::seek(Tick tick) {
    setRunning(false);
    timeline_.seek(tick);
}

void Playtest::adopt(Timeline moved) {
    setRunning(false);
    timeline_ = std::move(moved);
}

void Playtest::load(const Replay& replay) {
    timeline_ = Timeline(baked_.map(), replay);
    mayDifferFromMap_ = true;
    setRunning(false);
    isNew_ = false;
}

void Playtest::walk(const Play& play) {
    const std::span steps(play.steps.data(), play.quits.empty() ? play.steps.size() : play.quits.front());
    Map map = baked_.map();
    map.entities.at(startId(0)).cell() = play.start.value_or(map.firstStart());
    timeline_ = Timeline(map, baked_.tables(), replayOfWalk(map, steps));
    from_.reset();
    isNew_ = false;
    setRunning(true);
}

void Playtest::followEdit() {
    const Entities& before = followed_.entities;
    const Entities& after = baked_.map().entities;
    // A replay has no event for a change of fences.
    if (isNew_ || followed_.terrain.fences() != baked_.map().terrain.fences() ||
        (named(after) != named(before) && (affectsPlay(after) || affectsPlay(before)))) {
        keep(current());
        restart(from_);
    } else {
        followStroke();
        followed_ = baked_.map();
    }
}

void Playtest::followStroke() {
    // An edit in the past drops the later ticks, and a moved nest may cause a restart.
    const bool mayLoseTicks = timeline_.isInPast() || baked_.map().nests() != game().world().setup.nests;
    std::optional<SetAside> before = mayLoseTicks ? std::optional(current()) : std::nullopt;
    syncWithMap();
    if (before && timeline_.length() < before->timeline.length()) {
        keep(std::move(*before));
    }
}

void Playtest::followReshape() {
    keep(current());
    setRunning(false);
    restart();
}

void Playtest::followNewMap() {
    setAside_.clear();
    setRunning(false);
    restart();
}

bool Playtest::SetAside::fits(const Map& other) const {
    return map.terrain == other.terrain && map.entities == other.entities &&
           map.settings.tunables == other.settings.tunables;
}

void Playtest::keep(SetAside recording) {
    if (recording.timeline.length() == 0) {
        return;
    }
    if (setAside_.size() == kMaxSetAside) {
        setAside_.erase(setAside_.begin());
    }
    setAside_.push_back(std::move(recording));
    ++setAsideCount_;
}

bool Playtest::bringBack() {
    const auto found = std::find_if(setAside_.rbegin(), setAside_.rend(),
                                    [&](const SetAside& recording) { return recording.fits(baked_.map()); });
    if (found == setAside_.rend()) {
        return false;
    }
    SetAside wanted = std::move(*found);
    setAside_.erase(std::next(found).base());
    keep(current());
    timeline_ = std::move(wanted.timeline);
    timeline_.setHeightMap(baked_.map().heightMap());
    from_ = wanted.from;
    followed_ = baked_.map();
    isNew_ = false;
    mayDifferFromMap_ = true;
    setRunning(false);
    return true;
}

void Playtest::syncWithMap() {
    const Map& map = baked_.map();
    timeline_.changeWalls(baked_.tables());
    timeline_.setHeightMap(map.heightMap());
    for (const Tunable& tunable : kTunables) {
        if (const int value = map.settings.tunables.*tunable.field;
            value != game().world().tunables().*tunable.field) {
            timeline_.apply(event::Tune{tunable, value});
        }
    }
    const std::vector<Cell> nests = map.nests();
    for (NestNumber nest = 0; nest < std::ssize(nests); ++nest) {
        const Cell cell = nests[nest];
        // The game moves nests one at a time, so it cannot follow two that have changed places.
        if (cell != game().world().setup.nests[nest] && timeline_.apply(event::MoveNest{nest, cell})) {
            restart(from_);
        }
    }
}

void Playtest::applyCommand(const Event& event) {
    syncWithMap();
    isNew_ = false;
    timeline_.apply(event);
}

void Playtest::cycle(TankNumber tank) {
    applyCommand(event::Cycle{tank});
    // Cycling leaves buttons held, and a tank that became manual in mid-route would drive on by itself.
    if (game().tanks()[tank].mode == TankMode::Manual) {
        applyCommand(event::Input{tank, {}});
    }
}

void Playtest::cycleTo(TankNumber tank, TankMode mode) {
    while (game().tanks()[tank].mode != mode) {
        cycle(tank);
    }
}

void Playtest::startIfNew() {
    if (game().now() == 0) {
        setRunning(true);
    }
}

bool Playtest::send(Cell goal) {
    // With only one tank there is no doubt which is meant.
    const std::optional<TankNumber> tank = game().tanks().size() == 1 ? 0 : selectedTank(game().tanks());
    if (tank) {
        cycleTo(*tank, TankMode::AutoPath);
        applyCommand(event::Route{*tank, goal});
        startIfNew();
    }
    return tank.has_value();
}

void Playtest::drive(Buttons buttons) {
    const TankNumber tank = selectedTank(game().tanks()).value_or(0);
    const bool isPressed = buttons != Buttons{};
    if (game().walker() && game().tanks()[tank].mode != TankMode::Manual) {
        const Stride stride{(buttons.right ? 1 : 0) - (buttons.left ? 1 : 0), -buttons.throttle()};
        if (stride != game().walker()->stride && (isPressed || !timeline_.isInPast())) {
            applyCommand(event::Walk{stride});
        }
    } else if (isPressed || (game().tanks()[tank].mode == TankMode::Manual && !timeline_.isInPast())) {
        cycleTo(tank, TankMode::Manual);
        if (game().tanks()[tank].body.buttons != buttons) {
            applyCommand(event::Input{tank, buttons});
        }
    }
    if (isPressed && !running_) {
        setRunning(true);
    }
}

std::string describeTank(const Game& game, const Packing& packing, TankNumber number) {
    const Tank& tank = game.tanks()[number];
    const std::string name = "Tank " + std::to_string(number);
    if (tank.mode == TankMode::Manual) {
        return name + ": drive with W A S D";
    }
    if (!tank.hasGoal) {
        return name + ": click a cell to send it";
    }
    if (tank.status == TankStatus::NoPath) {
        return name + ": no path: " + whyNoRoute(game.world().terrain(), packing, tank.cell(), tank.goal);
    }
    return name + (tank.cell() == tank.goal ? ": arrived at " : ": going to ") + packing.nameOf(tank.goal);
}

SwarmCounts countSwarm(const Game& game) {
    SwarmCounts counts;
    for (const Mite& mite : game.mites()) {
        counts.dead += mite.isAlive() ? 0 : 1;
        counts.hunting += mite.isAlive() && mite.mode == MiteMode::Hunt ? 1 : 0;
        counts.inWalls += mite.isAlive() && game.world().terrain().isWall(mite.cell) ? 1 : 0;
    }
    return counts;
}

} // namespace mapkiln
