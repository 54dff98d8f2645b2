#pragma once

#include "bake/base/random.h"
#include "bake/map/patch.h"

namespace mapkiln {

const Style& builtInStyle(std::string_view name);

void paintArea(Map& map, const CellRect& area, const Style& style, std::optional<Compass> front = {});

/// A patch that paints a small area, or removes its paint, or toggles a wall.
Patch anyPaintEdit(const Map& map, Random& random);

} // namespace mapkiln
