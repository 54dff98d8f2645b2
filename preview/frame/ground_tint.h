#pragma once

#include "sim/territory/territory.h"

namespace mapkiln {

inline constexpr Colour kOrangeTeam = Colour::hex(0xFF8A1E);
inline constexpr Colour kBlueTeam = Colour::hex(0x2F7DF0);

/// A translucent colour to lay on each cell's floor: high ground in terraces of sand, and the teams' paint
/// over that if it is wanted. Of no size if there is nothing to show.
Grid<Colour> groundTint(const Territory& territory, bool withPaint);

} // namespace mapkiln
