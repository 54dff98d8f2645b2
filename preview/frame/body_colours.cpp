#include "preview/frame/body_colours.h"

namespace mapkiln {

namespace {

struct MitePalette {
    Colour wandering;
    Colour hunting;
    Colour huntingOnStaleRecord;
};

Colour colourIn(const MitePalette& palette, const Game& game, const Mite& mite) {
    constexpr Tick kStaleAfter = 150;
    switch (mite.mode) {
    case MiteMode::Hunt:
        return game.now() - mite.record.learnt < kStaleAfter ? palette.hunting : palette.huntingOnStaleRecord;
    case MiteMode::Home: return nestColour(mite.nest());
    case MiteMode::Wander: break;
    }
    return palette.wandering;
}

} // namespace

Colour miteColour(const Game& game, const Mite& mite) {
    return colourIn({{96, 150, 138}, {240, 92, 60}, {150, 64, 74}}, game, mite);
}

Colour brightMiteColour(const Game& game, const Mite& mite) {
    return colourIn({Colour::hex(0x19D8CC), Colour::hex(0xFF3B30), Colour::hex(0xA85450)}, game, mite);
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
