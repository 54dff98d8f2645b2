#pragma once

#include "bake/base/random.h"
#include "bake/map/map.h"

namespace mapkiln {

/// The smallest screen that has room for a wall and a floor.
inline constexpr int kMinGeneratedSide = 3;

/// A playable world: walled screens with varied interiors, all joined by doors, within the cap and free
/// of errors. A seed gives the same world on every platform.
Map generateMap(const Profile& profile, const Geometry& geometry, Seed seed);

/// Like `generateMap`, but with empty interiors: a playable world to draw in.
Map generateBareMap(const Profile& profile, const Geometry& geometry, Seed seed);

/// No walls at all. In Tank Combat that is far over the edge-point cap.
Map openField(const Profile& profile, const Geometry& geometry);

} // namespace mapkiln
