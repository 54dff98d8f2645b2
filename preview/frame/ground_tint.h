#pragma once

#include "sim/territory/territory.h"

namespace mapkiln {

inline constexpr Colour kOrangeTeam = Colour::hex(0xFF8A1E);
inline constexpr Colour kBlueTeam = Colour::hex(0x2F7DF0);

/// Returns a translucent tint for each cell's floor: sand-coloured steps for high ground, with the teams'
/// paint on top if `withPaint`. The grid is empty if there is nothing to show.
Grid<Colour> groundTint(const Territory& territory, bool withPaint);

} // namespace mapkiln
