#pragma once

#include "bake/map/patch.h"

namespace mapkiln {

/// Paints cells, given in raw coordinates, and adds the style to the map if the map lacks it. With no style,
/// the paint is removed. `front` turns the cells' meshes, and without it the style turns them. Nothing if the
/// map has no room for another style.
std::optional<Patch> paintingCells(const Map& map, std::span<const Cell> rawCells, const Style* style,
                                   std::optional<Compass> front = {});

/// Gives the style to a district and to the others of its set. Otherwise as `paintingCells`.
std::optional<Patch> paintingDistrict(const Map& map, DistrictId district, const Style* style);

/// Removes the style from the map, from its cells and from its districts.
Patch removingStyle(const Map& map, StyleId id);

} // namespace mapkiln
