#pragma once

#include "preview/frame/frame.h"

namespace mapkiln {

/// The tank drawn at a pixel. One that is small on the screen is given some room round it.
std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Pixel pixel);

/// The cell drawn at a pixel, which is a wall if the top of one is in the way.
std::optional<Cell> cellAtPixel(const Game& game, const Camera& camera, Pixel pixel);

} // namespace mapkiln
