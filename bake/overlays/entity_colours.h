#pragma once

#include "bake/base/colours.h"
#include "bake/map/entities.h"

namespace mapkiln {

/// The colours that entities are drawn in. An item and the locks that need it share one.
class EntityColours {
public:
    explicit EntityColours(const Entities& entities);

    /// The entity need not be one of those.
    Colour of(const Entity& entity) const;

private:
    /// The names that locks need, sorted.
    std::vector<std::string> needed_;
};

} // namespace mapkiln
