#pragma once

#include "bake/map/art_settings.h"
#include "bake/map/profile.h"
#include "bake/map/relief.h"
#include "bake/map/terrain.h"
#include "bake/map/tunables.h"

#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

struct Start {
    Cell cell;
    Compass facing = Compass::East;

    bool operator==(const Start&) const = default;
};

/// A warning that the designer means to keep. It holds for as long as the warning has just these cells.
struct AcceptedWarning {
    std::string code;
    std::vector<Cell> cells;

    bool operator==(const AcceptedWarning&) const = default;
};

/// All that can be edited in a map besides its walls.
struct Setup {
    std::vector<Start> starts;
    std::vector<Cell> nests;
    Tunables tunables;
    int edgeCap = 0;
    std::vector<AcceptedWarning> accepted;
    ArtSettings art;
    Relief relief;

    bool operator==(const Setup&) const = default;
};

/// A key of the map file that is not ours, and its value as JSON text. It is saved again as it came.
using ForeignKey = std::pair<std::string, std::string>;

struct Map {
    Profile profile;
    Terrain terrain;
    Setup setup;
    std::vector<ForeignKey> foreignKeys;

    const Geometry& geometry() const { return terrain.geometry(); }
    bool operator==(const Map&) const = default;
};

/// The starts, nests and tunables that Tank Combat compiles in. A `rooms` map gets one start, at 0,0.
Setup stockSetup(const Profile& profile);

/// A map of these walls with the stock setup.
Map makeMap(const Profile& profile, Terrain terrain);

} // namespace mapkiln
