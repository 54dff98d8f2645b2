#pragma once

#include "bake/base/progress.h"
#include "bake/edits/generate/patterns.h"
#include "bake/map/patch.h"

#include <functional>

namespace mapkiln {

// Edits of whole screens. Each keeps the screen's border, and so its doors, and then digs tunnels as needed
// so that those doors, and any start or nest, still lead to the floor inside.

/// The tiles must be the size of a screen.
Patch pastingScreen(const Map& map, Screen screen, const Tiles& tiles);

// These two, and `fillingScreen`, leave protected cells alone.
Patch clearingScreen(const Map& map, Screen screen);
Patch restampingScreen(const Map& map, Screen screen, const Pattern& pattern, Seed seed);
// These two carry every layer, not only the walls. Swapping also carries starts and nests.
Patch copyingScreen(const Map& map, Screen from, Screen to);
Patch swappingScreens(const Map& map, Screen first, Screen second);

/// Fills a screen with walls, and closes the far side of each of its doors.
Patch fillingScreen(const Map& map, Screen screen);

using ScreenEdit = std::function<Patch(const Map&, Screen)>;

/// One patch that makes an edit to each screen in turn.
Patch editingScreens(const Map& map, std::span<const Screen> screens, const ScreenEdit& edit,
                     const Progress& progress = {});

} // namespace mapkiln
