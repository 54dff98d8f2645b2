#pragma once

#include "bake/map/given.h"

namespace mapkiln {

/// One reading of a map's sources.
struct Sources {
    std::shared_ptr<const Given> given;
    Packing packing;
    /// Empty for a map that was imported.
    std::optional<Link> link = {};

    /// The map must be linked.
    static Sources of(const Map& map) {
        return {map.settings.link->given, map.settings.packing, map.settings.link};
    }

    /// The packing as a map over these sources holds it. An import of one plain level has no need of one.
    Packing packingInMap() const { return link || !packing.isTrivial() ? packing : Packing(); }
    /// Whether the map is these sources with edits. Reshaping or unlinking a map ends that.
    bool underlie(const Map& map) const {
        return map.profile == given->map.profile && map.geometry() == given->map.geometry() &&
               map.settings.packing == packingInMap() &&
               (map.settings.link ? link && map.settings.link->hasSameGiven(*link) : !link);
    }
};

} // namespace mapkiln
