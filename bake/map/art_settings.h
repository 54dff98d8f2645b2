#pragma once

#include "bake/map/style.h"

namespace mapkiln {

/// Where a map's meshes come from.
struct ArtSettings {
    /// The game's folder, relative to the map's file. Its mesh tables replace the built-in shapes.
    std::string gameFolder;
    /// Keyed by mesh name.
    std::map<std::string, ArtBinding> bindings;
    /// What the town can be painted with.
    Styles styles = {};

    bool empty() const { return gameFolder.empty() && bindings.empty() && styles.empty(); }
    bool operator==(const ArtSettings&) const = default;
};

} // namespace mapkiln
