#pragma once

#include "bake/edits/generate/patterns.h"
#include "bake/map/patch.h"

namespace mapkiln {

// Edits of whole screens. Each keeps the screen's border, and so its doors, and then digs tunnels as needed
// so that those doors, and any start or nest, still lead to the floor inside.

/// The tiles must be the size of a screen.
Patch pastingScreen(const Map& map, Screen screen, const Tiles& tiles);
Patch clearingScreen(const Map& map, Screen screen);
Patch restampingScreen(const Map& map, Screen screen, const Pattern& pattern, Seed seed);
// These two carry every layer, not only the walls.
Patch copyingScreen(const Map& map, Screen from, Screen to);
Patch swappingScreens(const Map& map, Screen first, Screen second);

/// Fills a screen with walls, and closes the far side of each of its doors.
Patch fillingScreen(const Map& map, Screen screen);

} // namespace mapkiln
