#pragma once

#include "bake/map/holdings.h"

namespace mapkiln {

// A version 2 link knows a level only by its name, and a source's entity by the id that was shown. These
// bring such a link to the lasting ids as far as that can be done without reading a source.

/// Gives a level or an entity the lasting id that another side knows it by, where only one fits.
void useCommonIds(const std::vector<Holdings*>& sides);

/// Whether the id is that of a source's entity, in either form.
bool isOfSource(const EntityId& id);

} // namespace mapkiln
