#pragma once

#include "editor/ui/canvas/map_marks.h"
#include "preview/frame/poses.h"

namespace mapkiln {

// The game from straight above, for the canvas, the minimap and the one-screen view.

/// Where routes share a cell, each has a stripe of it.
void paintRoutes(const PaintContext& context, const Game& game);
void paintBodies(const PaintContext& context, const Game& game, const Motion& motion = {});

} // namespace mapkiln
