#include "preview/frame/body_colours.h"

namespace mapkiln {

Colour miteColour(const Game& game, const Mite& mite) {
    constexpr Tick kStaleAfter = 150;
    switch (mite.mode) {
    case MiteMode::Hunt:
        return Colour::hex(game.now() - mite.record.learnt < kStaleAfter ? 0xFF3B30 : 0xA85450);
    case MiteMode::Home: return nestColour(mite.nest());
    case MiteMode::Wander: break;
    }
    return Colour::hex(0x19D8CC);
}

Colour selectionColour(TankMode mode) {
    return Colour::hex(mode == TankMode::Manual ? 0xFFE14D : 0x4CFF70);
}

std::vector<Cell> routeOf(const Game& game, TankNumber number) {
    const Tank& tank = game.tanks()[number];
    return tank.hasGoal && tank.cell() != tank.goal ? gameRoute(game.world().tables, tank.cell(), tank.goal)
                                                    : std::vector<Cell>{};
}

} // namespace mapkiln
