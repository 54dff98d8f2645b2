#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// A count for each direction, in the bytes of one word so that it stays in a register.
class Votes {
public:
    void add(Compass direction, int count) {
        bytes_ += static_cast<std::uint32_t>(count) << (8 * number(direction));
    }
    int of(Compass direction) const { return static_cast<int>(bytes_ >> (8 * number(direction)) & 0xFF); }
    bool empty() const { return bytes_ == 0; }

private:
    std::uint32_t bytes_ = 0;
};

/// The directions that a mite is free to step in, in compass order.
class Candidates {
public:
    void offer(Compass direction, bool isOpen, bool hasRoom) {
        bits_ |= (static_cast<unsigned>(isOpen) & static_cast<unsigned>(hasRoom)) * bitOf(direction);
    }
    bool empty() const { return bits_ == 0; }
    bool has(Compass direction) const { return (bits_ & bitOf(direction)) != 0; }

    Compass draw(GameRandom& dice) const {
        unsigned rest = bits_;
        for (int skipped = dice.below(std::popcount(bits_)); skipped > 0; --skipped) {
            rest &= rest - 1;
        }
        return kCompassOrder[std::countr_zero(rest)];
    }

    /// Ties go to the first.
    Compass withMost(Votes votes) const {
        int best = 0;
        for (const Compass direction : kCompassOrder) {
            const int rank = (votes.of(direction) + 1) * 4 + 3 - number(direction);
            best = std::max(best, static_cast<int>(has(direction)) * rank);
        }
        return kCompassOrder[3 - best % 4];
    }

private:
    unsigned bits_ = 0;
};

Compass alongLongerAxis(Delta delta) {
    using enum Compass;
    static constexpr std::array kByAxisAndSign{North, South, West, East};
    const bool isAcross = std::abs(delta.dx) >= std::abs(delta.dy);
    return kByAxisAndSign[2 * static_cast<int>(isAcross) +
                          static_cast<int>((isAcross ? delta.dx : delta.dy) > 0)];
}

/// The rules by which a resting mite chooses its next cell.
struct Stepping {
    Swarm& swarm;
    const World& world;
    Flood& search;
    Mites& mites = swarm.mites;

    bool isOpen(MiteNumber mite, Compass direction) const {
        return (swarm.openCells[mite] & bitOf(direction)) != 0;
    }

    Candidates candidatesOf(MiteNumber mite, const CellBlock& block) const {
        Candidates candidates;
        for (const Compass direction : kCompassOrder) {
            const bool hasRoom = swarm.occupancy.claims(block.toward(direction))
                                     .hasRoomFor(quarterOf(mite), world.tunables().crowdCap);
            candidates.offer(direction, isOpen(mite, direction), hasRoom);
        }
        return candidates;
    }

    std::optional<Compass> towardDestination(MiteNumber mite, const CellBlock& block) const {
        const PackedCell destination = mites.destination[mite];
        if (destination == PackedCell::None || destination == mites.cell[mite]) {
            return std::nullopt;
        }
        const RouteField* routes = swarm.routeSlots.routesTo(destination, world.tables, search);
        std::optional<Compass> preferred;
        Steps minRemaining = kUnreachable;
        for (const Compass direction : kCompassOrder) {
            if (isOpen(mite, direction)) {
                const Cell next = unpack(block.toward(direction));
                const Steps remaining = routes != nullptr
                                            ? routes->remaining(next, world.tables)
                                            : world.geometry().manhattan(next, unpack(destination));
                if (remaining < minRemaining) {
                    minRemaining = remaining;
                    preferred = direction;
                }
            }
        }
        return preferred;
    }

    /// Boids-style flocking by vote. There are no votes if no other mite is near.
    Votes neighboursVotes(MiteNumber mite, const CellBlock& block) const {
        constexpr int kCohesion = 1;
        constexpr int kSeparation = 2;
        constexpr int kAlignment = 4;
        static_assert(CellBlock::kCount * kQuarters * (kCohesion + kSeparation + kAlignment) <= 0xFF);
        Votes votes;
        const Position here = mites.position(mite);
        swarm.occupancy.forEachIn(block, [&](MiteNumber voter) {
            // Weights stand in for branches, which would often be mispredicted. The mite's own delta is zero.
            const int isOther = static_cast<int>(voter != mite);
            const Delta delta = deltaBetween(world.geometry(), here, positionOf(voter, mite));
            const int distance = std::abs(delta.dx) + std::abs(delta.dy);
            const int isApart = static_cast<int>(distance != 0);
            const Compass toward = alongLongerAxis(delta);
            votes.add(toward, isApart * kCohesion);
            votes.add(opposite(toward), isApart * static_cast<int>(distance < kSubcells) * kSeparation);
            votes.add(nearestCompass(facingOf(mites.angle[voter])), isOther * kAlignment);
        });
        return votes;
    }

    /// The game takes the mites in order, so a chooser sees only earlier mites placed on their anchors.
    Position positionOf(MiteNumber voter, MiteNumber chooser) const {
        return {(voter < chooser ? mites.x : swarm.xBeforeStep)[voter],
                (voter < chooser ? mites.y : swarm.yBeforeStep)[voter]};
    }

    std::optional<Compass> choose(MiteNumber mite, const CellBlock& block) const {
        const Candidates candidates = candidatesOf(mite, block);
        if (candidates.empty()) {
            return std::nullopt;
        }
        if (const std::optional<Compass> preferred = towardDestination(mite, block);
            preferred && candidates.has(*preferred)) {
            return preferred;
        }
        if (const Votes votes = neighboursVotes(mite, block); !votes.empty()) {
            return candidates.withMost(votes);
        }
        return candidates.draw(swarm.dice);
    }

    /// Where a mite is to step, choosing if it is at rest. Nothing if it stays, or has moved so far that its
    /// reserved cell is not a neighbour.
    std::optional<Compass> directionOf(MiteNumber mite) const {
        const CellBlock block(mites.cell[mite], world.geometry().worldSize());
        if (mites.reserved[mite] != mites.cell[mite]) {
            for (const Compass direction : kCompassOrder) {
                if (block.toward(direction) == mites.reserved[mite]) {
                    return direction;
                }
            }
            return std::nullopt;
        }
        const std::optional<Compass> chosen = choose(mite, block);
        if (chosen) {
            mites.reserved[mite] = block.toward(*chosen);
            swarm.occupancy.reserve(mite, mites.reserved[mite]);
        }
        return chosen;
    }

    void step(MiteNumber mite) const {
        const Position anchor = anchorOf(mite, unpack(mites.cell[mite]));
        Body body{mites.position(mite), mites.angle[mite], {}, {}, {}};
        if (const std::optional<Compass> direction = directionOf(mite)) {
            followGrid(body, anchor, *direction);
        } else {
            mites.reserved[mite] = mites.cell[mite];
            body.position = anchor;
        }
        mites.setPosition(mite, body.position);
        mites.setButtons(mite, body.buttons);
    }
};

/// `followGrid` for those of a group that are stepping to a neighbour without crossing the world's edge, as
/// nearly all are. Returns the other living mites.
MiteMask followGridTogether(Mites& mites, MiteGroup group) {
    const MiteLanes cell = mites.cell[group];
    const LaneDirections way = LaneDirections::ofSteps(mites.reserved[group] - cell);
    const MiteMask alive = mites.areAlive(group);
    const MiteMask stepping = alive & way.any();

    const MiteLanes quarter = group.numbers() / 4;
    const MiteLanes anchorX = columnsOf(cell) * kSubcells + kSubcells / 4 + quarter % 2 * (kSubcells / 2);
    const MiteLanes anchorY = rowsOf(cell) * kSubcells + kSubcells / 4 + quarter / 2 % 2 * (kSubcells / 2);
    const MiteLanes facing = mites.angle[group] / kAnglesPerFacing;
    const LaneDirections ahead = LaneDirections::ofFacings(facing);
    const auto pastX = std::bit_cast<MiteMask>(mites.x[group] - anchorX);
    const auto pastY = std::bit_cast<MiteMask>(mites.y[group] - anchorY);
    const MiteMask isShort = (ahead.north & (pastY > 0)) | (ahead.east & (pastX < 0)) |
                             (ahead.south & (pastY < 0)) | (ahead.west & (pastX > 0));

    const auto turn = std::bit_cast<MiteMask>((way.facings() - facing) % kFacings);
    const MiteMask turns = stepping & (turn != 0) & ~isShort;
    const MiteMask turnsLeft = turn > kHalfTurn;
    mites.x.set(group, turns, anchorX);
    mites.y.set(group, turns, anchorY);
    mites.buttons.set(group, stepping,
                      inLanes(~turns, kForwardBit) | inLanes(turns & turnsLeft, kLeftBit) |
                          inLanes(turns & ~turnsLeft, kRightBit));
    return alive & ~stepping;
}

} // namespace

void stepMites(Swarm& swarm, const World& world, Flood& search) {
    swarm.xBeforeStep = swarm.mites.x;
    swarm.yBeforeStep = swarm.mites.y;
    const Stepping rules{swarm, world, search};
    MiteSet::fromGroups([&](MiteGroup group) {
        return followGridTogether(swarm.mites, group);
    }).forEach([&](MiteNumber mite) { rules.step(mite); });
}

} // namespace mapkiln
