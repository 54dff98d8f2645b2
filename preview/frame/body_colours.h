#pragma once

#include "bake/map/colours.h"
#include "sim/game.h"

namespace mapkiln {

// The game's colours for things that move, in every view.

Colour miteColour(const Game& game, const Mite& mite);
/// Green for auto-path and yellow for manual.
Colour selectionColour(TankMode mode);
inline Colour routeColour(TankNumber tank) {
    return kTankColours[tank].toward(Colour::hex(0xFFFFFF), 30);
}
inline constexpr Colour kWalkerColour = Colour::hex(0xF5D547);

/// The cells that a tank will drive through, from the tables that it follows. Empty if it is going nowhere.
std::vector<Cell> routeOf(const Game& game, TankNumber number);

} // namespace mapkiln
