#pragma once

#include "preview/frame/draw_meshes.h"
#include "preview/frame/shadow_map.h"
#include "sim/world.h"

#include <memory>

namespace mapkiln {

/// The meshes, town and shadows of the world being played. An edit updates only what it changed.
class Scenery {
public:
    void follow(const World& world, const std::shared_ptr<const MeshLibrary>& library,
                const PreviewSettings& settings, std::shared_ptr<const TownPaint> paint = {});

    const std::shared_ptr<const DrawMeshes>& meshes() const { return meshes_; }
    const Town& town() const { return *town_; }
    /// Null if there are no shadows.
    std::shared_ptr<const ShadowMap> shadowMap() const { return shadowMap_; }

private:
    std::optional<Terrain> terrain_;
    std::vector<Cell> nests_;
    std::shared_ptr<const MeshLibrary> library_;
    PreviewSettings settings_;
    std::shared_ptr<const TownPaint> paint_;

    std::shared_ptr<const DrawMeshes> meshes_;
    std::optional<Town> town_;
    std::shared_ptr<ShadowMap> shadowMap_;
};

} // namespace mapkiln
