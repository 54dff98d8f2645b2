#pragma once

#include "bake/art/mesh_library.h"
#include "preview/frame/camera.h"
#include "preview/frame/look.h"
#include "sim/game.h"

namespace mapkiln {

/// The tank drawn at a pixel. One that is small on the screen is given some room round it.
std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel);

/// The cell whose floor is at a pixel, in raw coordinates. Nothing beyond the one copy of the world that the
/// game draws.
std::optional<Cell> floorAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel);

/// The same, but it is a wall if its building is in the way.
std::optional<Cell> cellAtPixel(const Game& game, const Camera& camera, const TownTable& table,
                                const PreviewSettings& settings, Pixel pixel);

} // namespace mapkiln
