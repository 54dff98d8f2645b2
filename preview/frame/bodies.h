#pragma once

#include "preview/frame/frame.h"
#include "preview/frame/poses.h"
#include "preview/frame/world_layout.h"

namespace mapkiln {

/// The visible moving objects, at the positions where they are drawn.
struct Bodies {
    struct Solid {
        DrawMeshId mesh{};
        Instance instance;
        bool isFar = false;
    };

    std::vector<Solid> solids;
    /// Boxes, in the game's order from back to front.
    std::vector<Instance> translucents;
    /// Discs on the ground.
    std::vector<Instance> decals;
    std::vector<PointLight> lights;
};

struct BodiesRequest {
    const Game& game;
    const WorldLayout& layout;
    const DrawMeshes& meshes;
    const PreviewSettings& settings;
    Quality quality;
    Motion motion;
    std::optional<Cell> hovered;
};

Bodies placeBodies(const BodiesRequest& request);

/// The box that a hull and its turret are drawn in, in subcells.
Instance::Box tankBox(Look look);

} // namespace mapkiln
