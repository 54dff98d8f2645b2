#pragma once

#include "bake/base/colours.h"
#include "sim/game.h"

namespace mapkiln {

/// The game's tint.
Colour miteColour(const Game& game, const Mite& mite);
/// A higher-contrast tint, for the views that favour legibility.
Colour brightMiteColour(const Game& game, const Mite& mite);
/// Green for auto-path and yellow for manual.
Colour selectionColour(TankMode mode);
inline constexpr std::array kRouteColours{Colour{255, 205, 120}, Colour{150, 215, 250}, Colour{180, 240, 180},
                                          Colour{225, 190, 250}};
inline constexpr Colour kWalkerColour = Colour::hex(0xF5D547);

/// The cells that a tank will drive through, according to the path tables. Empty if it has nowhere to go.
std::vector<Cell> routeOf(const Game& game, TankNumber number);

} // namespace mapkiln
