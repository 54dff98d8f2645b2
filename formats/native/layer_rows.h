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
    /// Whether a linked map takes the layer from its sources, and so does not save it.
    bool isFromSources = false;
};

inline constexpr std::array<LayerRows, 4> kLayerRows{{
    {MapLayer::Heights, "heights", ".123456789abcdefghijklmno",
     ". for 0, then 1 to 9, and a to o for 10 to 24"},
    {MapLayer::Protection, "protected_cells", ".x", "x for a protected cell, and . for any other", 2},
    {MapLayer::Fences, "fences", ".123456789abcdef",
     ". for no fence, or one hexadecimal digit that adds 1 for north, 2 for east, 4 for south and 8 for west",
     3, true},
    {MapLayer::Districts, "district_cells", ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
     ". for no district, or its id as 1 to 9, a to z for 10 to 35, and A to Z for 36 to 61", 3},
}};

} // namespace mapkiln
