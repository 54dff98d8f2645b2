#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// The directions that a mite is free to step in, in compass order.
class Candidates {
public:
    void offer(Compass direction, bool isFree) {
        directions_[count_] = direction;
        count_ += static_cast<std::size_t>(isFree);
    }
    std::span<const Compass> all() const { return std::span(directions_).first(count_); }
    bool has(Compass direction) const { return std::count(all().begin(), all().end(), direction) > 0; }

private:
    std::array<Compass, 4> directions_{};
    std::size_t count_ = 0;
};

Cell nextTo(const Mite& mite, Compass direction, const World& world) {
    return world.geometry().wrap(mite.cell + stepToward(direction));
}

Candidates candidatesOf(const Mite& mite, const Swarm& swarm, const World& world) {
    Candidates candidates;
    for (const Compass direction : kCompassOrder) {
        const Cell next = nextTo(mite, direction, world);
        const bool hasRoom = swarm.claims[next].hasRoomFor(mite.quarter(), world.tunables().crowdCap);
        candidates.offer(direction, hasRoom && world.terrain()[next] == Tile::Open);
    }
    return candidates;
}

std::optional<Compass> towardDestination(const Mite& mite, Swarm& swarm, const World& world, Flood& search) {
    if (!mite.destination || mite.destination == mite.cell) {
        return std::nullopt;
    }
    const RouteField* routes = swarm.routeSlots.routesTo(*mite.destination, world.tables, search);
    std::optional<Compass> preferred;
    Steps minRemaining = kUnreachable;
    for (const Compass direction : kCompassOrder) {
        if (const Cell next = nextTo(mite, direction, world); world.terrain()[next] == Tile::Open) {
            const Steps remaining = routes != nullptr ? routes->remaining(next, world.tables)
                                                      : world.geometry().manhattan(next, *mite.destination);
            if (remaining < minRemaining) {
                minRemaining = remaining;
                preferred = direction;
            }
        }
    }
    return preferred;
}

Compass alongLongerAxis(Delta delta) {
    if (std::abs(delta.dx) >= std::abs(delta.dy)) {
        return delta.dx > 0 ? Compass::East : Compass::West;
    }
    return delta.dy > 0 ? Compass::South : Compass::North;
}

/// Boids-style flocking by vote. Returns nothing if no other mite is near.
std::optional<Compass> byNeighboursVotes(const Mite& mite, const Candidates& candidates, const Swarm& swarm,
                                         const World& world) {
    constexpr int kCohesion = 1;
    constexpr int kSeparation = 2;
    constexpr int kAlignment = 4;
    std::array<int, 4> votes{};
    bool hasNeighbours = false;
    swarm.occupancy.forEachIn(CellRect::around(mite.cell, 1), [&](MiteNumber voter) {
        if (voter == mite.number) {
            return;
        }
        hasNeighbours = true;
        const Body& other = swarm.mites[voter].body;
        if (const Delta delta = deltaBetween(world.geometry(), mite.body.position, other.position);
            !delta.isZero()) {
            const Compass toward = alongLongerAxis(delta);
            votes[number(toward)] += kCohesion;
            if (std::abs(delta.dx) + std::abs(delta.dy) < kSubcells) {
                votes[number(opposite(toward))] += kSeparation;
            }
        }
        votes[number(nearestCompass(facingOf(other.angle)))] += kAlignment;
    });
    if (!hasNeighbours) {
        return std::nullopt;
    }
    return *std::max_element(candidates.all().begin(), candidates.all().end(),
                             [&](Compass a, Compass b) { return votes[number(a)] < votes[number(b)]; });
}

std::optional<Compass> choose(const Mite& mite, Swarm& swarm, const World& world, Flood& search) {
    const Candidates candidates = candidatesOf(mite, swarm, world);
    if (candidates.all().empty()) {
        return std::nullopt;
    }
    if (const std::optional<Compass> preferred = towardDestination(mite, swarm, world, search);
        preferred && candidates.has(*preferred)) {
        return preferred;
    }
    if (const std::optional<Compass> voted = byNeighboursVotes(mite, candidates, swarm, world)) {
        return voted;
    }
    return candidates.all()[swarm.dice.below(static_cast<int>(candidates.all().size()))];
}

void setButtons(Mite& mite, const Geometry& geometry) {
    using enum Compass;
    // Indexed by position in the 3 x 3 cells around the mite. Only the four side neighbours are looked up.
    static constexpr std::array kDirections{North, North, North, West, North, East, South, South, South};
    const auto isOneStep = [](Offset offset) { return offset.dx * offset.dx + offset.dy * offset.dy == 1; };
    Offset offset = mite.reserved - mite.cell;
    if (!isOneStep(offset)) [[unlikely]] {
        offset = geometry.delta(mite.cell, mite.reserved);
    }
    if (isOneStep(offset)) {
        followGrid(mite.body, mite.anchor(), kDirections[3 * offset.dy + offset.dx + 4]);
        return;
    }
    // The mite is at rest, or has moved so far that its reserved cell is not a neighbour. It rests either
    // way.
    mite.reserved = mite.cell;
    mite.body.position = mite.anchor();
    mite.body.buttons = {};
}

} // namespace

void stepMites(Swarm& swarm, const World& world, Flood& search) {
    for (Mite& mite : swarm.mites) {
        if (!mite.isAlive()) {
            continue;
        }
        if (mite.isAtRest()) {
            if (const std::optional<Compass> direction = choose(mite, swarm, world, search)) {
                mite.reserved = nextTo(mite, *direction, world);
                swarm.claims[mite.reserved].add(mite.quarter());
            }
        }
        setButtons(mite, world.geometry());
    }
}

} // namespace mapkiln
