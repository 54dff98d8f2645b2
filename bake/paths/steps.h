#pragma once

namespace mapkiln {

/// A distance in 4-connected steps between cells.
using Steps = int;

/// Means unreachable. It exceeds every real distance, yet a few can be added without overflow.
inline constexpr Steps kUnreachable = 1 << 28;

/// The longest distances that fit L1's bytes and L2's 16-bit words. The next value up means unreachable.
inline constexpr Steps kL1Bound = 254;
inline constexpr Steps kL2Bound = 65534;

} // namespace mapkiln
