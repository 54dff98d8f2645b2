#pragma once

#include "bake/derived/paths/path_tables.h"
#include "bake/map/map.h"

namespace mapkiln {

using Tick = std::uint32_t;

inline constexpr int kTicksPerSecond = 60;

/// What stands still during a tick: the map as it is being played.
struct World {
    Profile profile;
    PathTables tables;
    Setup setup;

    const Terrain& terrain() const { return tables.terrain(); }
    const Geometry& geometry() const { return tables.geometry(); }
    const Tunables& tunables() const { return setup.tunables; }
};

} // namespace mapkiln
