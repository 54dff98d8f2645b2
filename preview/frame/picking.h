#pragma once

#include "bake/town/town_paint.h"
#include "preview/frame/camera.h"
#include "preview/frame/look.h"
#include "sim/game.h"

namespace mapkiln {

/// The tank drawn at a pixel. Tanks that are small on screen get a minimum hit radius.
std::optional<TankNumber> tankAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel);

/// The cell whose floor is at a pixel, in unwrapped coordinates. In the game's look, which draws the world
/// only once, returns nothing outside the world.
std::optional<Cell> floorAtPixel(const Game& game, const Camera& camera, Look look, Pixel pixel);

/// Like `floorAtPixel`, but returns a wall cell if its building hides the floor.
std::optional<Cell> cellAtPixel(const Game& game, const Camera& camera, const TownTable& table,
                                const PreviewSettings& settings, Pixel pixel,
                                const TownPaint* paint = nullptr);

} // namespace mapkiln
