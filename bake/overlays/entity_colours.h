#pragma once

#include "bake/base/colours.h"
#include "bake/map/entity.h"

namespace mapkiln {

/// The colour of an item or a flag. It follows from the name alone, so it never changes. A name such as "red
/// key" has the colour that it names.
Colour colourOfName(std::string_view name, bool isNegated = false);

/// An item, a lock or a switch has its name's colour, and a gate that of its condition's first name.
Colour entityColour(const Entity& entity);

} // namespace mapkiln
