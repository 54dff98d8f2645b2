#pragma once

#include "bake/map/layers.h"

#include <bit>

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
    /// The bits of the layer's values that these rows hold.
    CellValue mask = 0xFF;

    /// The number of the character that stands for a value.
    std::size_t numberOf(CellValue value) const { return (value & mask) >> std::countr_zero(mask); }
    /// The value with these rows' bits set from a character's number.
    CellValue with(CellValue value, std::size_t number) const {
        return static_cast<CellValue>((value & ~mask) | number << std::countr_zero(mask));
    }
};

inline constexpr std::array<LayerRows, 7> kLayerRows{{
    {MapLayer::Heights, "heights", ".123456789abcdefghijklmno",
     ". for 0, then 1 to 9, and a to o for 10 to 24"},
    {MapLayer::Protection, "protected_cells", ".x", "x for a protected cell, and . for any other", 2},
    {MapLayer::Fences, "fences", ".123456789abcdef",
     ". for no fence, or one hexadecimal digit that adds 1 for north, 2 for east, 4 for south and 8 for west",
     3, true, 0x0F},
    {MapLayer::Fences, "barred_exits", ".123456789abcdef",
     ". for none, or one hexadecimal digit that adds 1 for north, 2 for east, 4 for south and 8 for west", 3,
     true, 0xF0},
    {MapLayer::Districts, "district_cells", ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
     ". for no district, or its id as 1 to 9, a to z for 10 to 35, and A to Z for 36 to 61", 3},
    {MapLayer::Styles, "paint", ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
     ". for no style, or its id as 1 to 9, a to z for 10 to 35, and A to Z for 36 to 61", 3},
    {MapLayer::Turns, "paint_turns", ".nesw",
     ". for the style's own turn, or n, e, s or w for where the mesh faces", 3},
}};

} // namespace mapkiln
