#pragma once

#include "bake/map/terrain.h"
#include "sim/angle.h"

namespace mapkiln {

struct Buttons {
    bool forward = false;
    bool back = false;
    bool left = false;
    bool right = false;

    /// The bit mask stored in replays: 1 forward, 2 back, 4 left, 8 right.
    static constexpr Buttons fromBits(int bits) {
        return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
    }
    constexpr int bits() const {
        return (forward ? 1 : 0) | (back ? 2 : 0) | (left ? 4 : 0) | (right ? 8 : 0);
    }
    constexpr int throttle() const { return (forward ? 1 : 0) - (back ? 1 : 0); }

    bool operator==(const Buttons&) const = default;
};

/// The axes on which a wall blocked the body's last step.
struct Blocked {
    bool x = false;
    bool y = false;

    /// The bit mask that the state hash reads: 1 x, 2 y.
    static constexpr Blocked fromBits(int bits) { return {(bits & 1) != 0, (bits & 2) != 0}; }
    constexpr int bits() const { return (x ? 1 : 0) | (y ? 2 : 0); }
    constexpr bool any() const { return x || y; }
};

/// What tanks and mites have in common.
struct Body {
    Position position;
    Angle angle{};
    Buttons buttons;
    Blocked blocked;
    Delta lastMove;
};

inline constexpr int kTankHalfWidth = 92;
inline constexpr int kMiteHalfWidth = 32;

/// How one kind of body moves.
struct MoveLimits {
    int halfWidth = 0;
    int speed = 0;
    int turnRate = 0;
    int scrapeScale = 0;
};

/// Turns a body by its buttons, or steers it clear of a wall that blocks it, then moves it.
void driveBody(Body& body, const MoveLimits& limits, const Terrain& terrain);

/// Returns whether the body is at or past the anchor along its facing. Always true unless the facing is a
/// compass direction.
inline bool hasReached(const Body& body, Position anchor) {
    static constexpr auto kAhead = [] {
        std::array<Offset, kFacings> ahead{};
        for (const Compass direction : kCompassOrder) {
            ahead[static_cast<int>(facingOf(direction))] = stepToward(direction);
        }
        return ahead;
    }();
    const Offset ahead = kAhead[static_cast<int>(facingOf(body.angle))];
    return ahead.dx * (body.position.x - anchor.x) + ahead.dy * (body.position.y - anchor.y) >= 0;
}

/// Sets the buttons that take a body out of its cell in a direction. It turns only at the anchor.
inline void followGrid(Body& body, Position anchor, Compass direction) {
    // Branchless, because branches here are mispredicted often across thousands of bodies.
    static constexpr std::array<Buttons, 3> kButtons{{{.forward = true}, {.right = true}, {.left = true}}};
    const int turn = clockwiseTurn(facingOf(body.angle), facingOf(direction));
    const int turns = static_cast<int>(turn != 0) & static_cast<int>(hasReached(body, anchor));
    body.buttons = kButtons[turns << static_cast<int>(turn > kHalfTurn)];
    body.position.x += turns * (anchor.x - body.position.x);
    body.position.y += turns * (anchor.y - body.position.y);
}

} // namespace mapkiln
