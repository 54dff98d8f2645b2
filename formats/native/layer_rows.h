#pragma once

#include "bake/map/layers.h"

namespace mapkiln {

/// How a layer other than the walls is saved: as rows of characters, wherever it is not empty.
struct LayerRows {
    MapLayer layer;
    std::string_view key;
    /// The character for each value, from 0.
    std::string_view characters;
    std::string_view explanation;
    /// The first version of the map format that has it.
    int sinceVersion = 1;
};

inline constexpr std::array<LayerRows, 2> kLayerRows{{
    {MapLayer::Heights, "heights", ".123456789abcdefghijklmno",
     ". for 0, then 1 to 9, and a to o for 10 to 24"},
    {MapLayer::Protection, "protected_cells", ".x", "x for a protected cell, and . for any other", 2},
}};

} // namespace mapkiln
