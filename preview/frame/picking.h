#pragma once

#include "preview/frame/frame.h"
#include "sim/game.h"

namespace mapkiln {

/// The tank drawn at a pixel. One that is small on the screen is given some room round it.
std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Pixel pixel);

/// The cell drawn at a pixel, which is a wall if its building is in the way. In raw coordinates.
Cell cellAtPixel(const Game& game, const Camera& camera, const PreviewSettings& settings, Pixel pixel);

} // namespace mapkiln
