#pragma once

#include "bake/base/sides.h"

#include <vector>

namespace mapkiln {

/// The model that replaces one mesh, and how it is fitted.
struct ArtBinding {
    static constexpr double kMinScale = 0.05;
    static constexpr double kMaxScale = 20;
    static constexpr int kMinBudget = 4;
    static constexpr int kMaxBudget = 20'000;

    /// Relative to the map's file.
    std::string file;
    /// The nodes to use, each with its descendants. Empty means the whole model.
    std::vector<std::string> nodes = {};
    /// Degrees clockwise, seen from above.
    int turn = 0;
    double scale = 1;
    /// Overrides the mesh's default triangle budget.
    std::optional<int> budget = {};
    /// For a road tile: the sides that its road connects to after rotation, if they differ from the built-in
    /// tile's.
    std::optional<Sides> sides = {};
    /// For a mesh that the game tints: whether the model is left as it is, and not lightened so that the tint
    /// shows.
    bool keepsColours = false;

    bool isPlainPath() const { return *this == ArtBinding{file}; }
    bool operator==(const ArtBinding&) const = default;
};

} // namespace mapkiln
