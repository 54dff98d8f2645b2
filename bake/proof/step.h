#pragma once

#include "bake/base/coordinates.h"

#include <optional>

namespace mapkiln {

/// A named entity's place in the order of ids.
using EntityIndex = int;

/// One thing that a player does.
struct Step {
    enum class Kind : std::uint8_t { Straight, Diagonal, Warp };

    Kind kind = Kind::Straight;
    /// A diagonal step also goes in the direction clockwise of this one.
    Compass direction = Compass::North;
    /// The optional warp that is taken.
    EntityIndex warp = 0;

    constexpr Step() = default;
    constexpr Step(Compass straight) : direction(straight) {}

    static constexpr Step diagonal(Compass first) {
        Step step(first);
        step.kind = Kind::Diagonal;
        return step;
    }
    static constexpr Step by(EntityIndex optionalWarp) {
        Step step;
        step.kind = Kind::Warp;
        step.warp = optionalWarp;
        return step;
    }

    /// Nothing for a warp.
    constexpr std::optional<Offset> offset() const {
        const Offset first = stepToward(direction);
        const Offset second = kind == Kind::Diagonal ? stepToward(clockwise(direction)) : Offset{};
        return kind == Kind::Warp ? std::nullopt
                                  : std::optional(Offset{first.dx + second.dx, first.dy + second.dy});
    }
    /// The step that would take this one back. Nothing for a warp.
    constexpr std::optional<Step> reversed() const {
        Step back = *this;
        back.direction = opposite(direction);
        return kind == Kind::Warp ? std::nullopt : std::optional(back);
    }

    bool operator==(const Step&) const = default;
};

} // namespace mapkiln
