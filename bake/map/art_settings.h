#pragma once

#include "bake/base/sides.h"

#include <map>
#include <vector>

namespace mapkiln {

/// The model that replaces one mesh, and how it is fitted.
struct ArtBinding {
    static constexpr double kLeastScale = 0.05;
    static constexpr double kMostScale = 20;
    static constexpr int kLeastBudget = 4;
    static constexpr int kMostBudget = 20'000;

    /// Relative to the map's file.
    std::string file;
    /// The nodes to take, each with those under it. None means the whole model.
    std::vector<std::string> nodes = {};
    /// Degrees clockwise, seen from above.
    int turn = 0;
    double scale = 1;
    /// The most triangles, where that is not the mesh's own budget.
    std::optional<int> budget = {};
    /// For a road tile: where its road leaves it once it is turned, if not where the built-in tile's does.
    std::optional<Sides> sides = {};

    bool isPlainPath() const { return *this == ArtBinding{file}; }
    bool operator==(const ArtBinding&) const = default;
};

/// Where a map's meshes come from.
struct ArtSettings {
    /// The game's folder, relative to the map's file, whose tables take the place of the built-in shapes.
    std::string gameFolder;
    /// By the name of the mesh.
    std::map<std::string, ArtBinding> bindings;

    bool empty() const { return gameFolder.empty() && bindings.empty(); }
    bool operator==(const ArtSettings&) const = default;
};

} // namespace mapkiln
