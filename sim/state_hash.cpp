#include "sim/state_hash.h"

#include <concepts>
#include <utility>

namespace mapkiln {

namespace {

/// FNV-1a over 32-bit words. Hashes the whole state and the current section at the same time.
class Hasher {
public:
    explicit Hasher(const Geometry& geometry) : geometry_(geometry) {}

    template <typename... Values>
    void add(const Values&... values) {
        (mix(wordOf(values)), ...);
    }

    Hash endSection() { return std::exchange(section_, kBasis); }
    Hash whole() const { return whole_; }

private:
    static constexpr Hash kBasis = 2166136261U;
    static constexpr Hash kPrime = 16777619U;
    static constexpr Hash kNothing = 0xFFFF;

    void mix(Hash word) {
        whole_ = (whole_ ^ word) * kPrime;
        section_ = (section_ ^ word) * kPrime;
    }

    static Hash packed(int x, int y) {
        return (static_cast<Hash>(x) & 0xFFFFU) | static_cast<Hash>(y) << 16U;
    }

    template <typename Number>
    requires std::integral<Number> || std::is_enum_v<Number>
    static Hash wordOf(Number number) { return static_cast<Hash>(number); }
    static Hash wordOf(Position position) { return packed(position.x, position.y); }
    static Hash wordOf(Delta delta) { return packed(delta.dx, delta.dy); }
    static Hash wordOf(Blocked blocked) { return wordOf(blocked.bits()); }
    static Hash wordOf(std::optional<Compass> direction) { return direction ? wordOf(*direction) : 0xFFU; }
    static Hash wordOf(std::optional<MiteNumber> mite) { return mite ? wordOf(*mite) : kNothing; }
    Hash wordOf(Cell cell) const { return wordOf(geometry_.number(cell)); }
    Hash wordOf(PackedCell cell) const { return cell != PackedCell::None ? wordOf(unpack(cell)) : kNothing; }

    const Geometry& geometry_;
    Hash whole_ = kBasis;
    Hash section_ = kBasis;
};

void addBody(Hasher& hasher, const Body& body) {
    hasher.add(body.position, body.angle, body.lastMove, body.blocked);
}

Hash addTanks(Hasher& hasher, const Game& game) {
    const Geometry& geometry = game.world().geometry();
    for (const Tank& tank : game.tanks()) {
        addBody(hasher, tank.body);
        hasher.add(tank.gun.turret, tank.gun.cooldown, tank.gun.target);
        for (const Bolt& bolt : tank.gun.bolts) {
            hasher.add(bolt.live, bolt.position, bolt.angle, bolt.flown, bolt.intended);
        }
        hasher.add(tank.mode, tank.hasGoal, tank.status, tank.direction);
        hasher.add(geometry.number(geometry.screenOf(tank.goal)),
                   geometry.number(geometry.localOf(tank.goal)));
    }
    return hasher.endSection();
}

Hash addEffects(Hasher& hasher, const Effects& effects) {
    for (const Burst& burst : effects.bursts.entries) {
        hasher.add(burst.position, burst.timer, burst.kind);
    }
    hasher.add(effects.bursts.cursor);
    for (const Shake& shake : effects.shakes.entries) {
        hasher.add(shake.cell, shake.timer);
    }
    hasher.add(effects.shakes.cursor);
    return hasher.endSection();
}

Hash addMites(Hasher& hasher, const Swarm& swarm) {
    const Mites& mites = swarm.mites;
    for (MiteNumber mite = 0; mite < kMiteCount; ++mite) {
        addBody(hasher, mites.body(mite));
        hasher.add(mites.mode[mite], mites.destination[mite], mites.cell[mite], mites.reserved[mite]);
        hasher.add(mites.deadTimer[mite], mites.record(mite).cell, mites.record(mite).learnt);
    }
    return hasher.endSection();
}

Hash addCrowd(Hasher& hasher, const CellOccupancy& occupancy, const Geometry& geometry) {
    for (const Cell cell : geometry.cells()) {
        hasher.add(occupancy.crowd(pack(cell)));
    }
    return hasher.endSection();
}

Hash addFields(Hasher& hasher, const RouteSlots& routeSlots) {
    for (const RouteSlots::Slot& slot : routeSlots.all()) {
        hasher.add(slot.cell);
    }
    hasher.add(routeSlots.active(), routeSlots.peak());
    return hasher.endSection();
}

} // namespace

StateHashes stateHashes(const Game& game) {
    const Swarm& swarm = game.swarm().value();
    Hasher hasher(game.world().geometry());
    StateHashes hashes;
    hashes.tanks = addTanks(hasher, game);
    hashes.effects = addEffects(hasher, game.effects());
    hashes.mites = addMites(hasher, swarm);
    hashes.crowd = addCrowd(hasher, swarm.occupancy, game.world().geometry());
    hashes.fields = addFields(hasher, swarm.routeSlots);
    hasher.add(swarm.dice.state(), game.now());
    hashes.state = hasher.whole();
    return hashes;
}

Hash motionHash(const Game& game) {
    Hasher hasher(game.world().geometry());
    for (const Tank& tank : game.tanks()) {
        addBody(hasher, tank.body);
    }
    if (game.walker()) {
        hasher.add(game.walker()->feet.x, game.walker()->feet.y);
    }
    if (game.walker() && game.walker()->player) {
        const DungeonPlayer& player = *game.walker()->player;
        for (EntityIndex entity = 0; entity < player.rules().count(); ++entity) {
            if (player.hasUsed(entity)) {
                hasher.add(player.rules()[entity].cells.front());
            }
        }
    }
    return hasher.whole();
}

Hash finalHash(const Game& game) {
    return game.swarm() ? stateHashes(game).state : motionHash(game);
}

} // namespace mapkiln
