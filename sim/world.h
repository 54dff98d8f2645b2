#pragma once

#include "bake/map/map.h"
#include "bake/paths/path_tables.h"

namespace mapkiln {

using Tick = std::uint32_t;

inline constexpr int kTicksPerSecond = 60;

/// The map's data other than its walls, in the form that the simulation reads.
struct GameSetup {
    std::vector<Start> starts;
    std::vector<Cell> nests;
    Tunables tunables;
    int edgeCap = 0;
    HeightMap heightMap;

    static GameSetup of(const Map& map) {
        return {map.starts(), map.nests(), map.settings.tunables, map.settings.edgeCap, map.heightMap()};
    }
};

/// The map as it is being played. Constant during a tick.
struct World {
    Profile profile;
    PathTables tables;
    GameSetup setup;

    const Terrain& terrain() const { return tables.terrain(); }
    const Geometry& geometry() const { return tables.geometry(); }
    const Tunables& tunables() const { return setup.tunables; }
};

} // namespace mapkiln
