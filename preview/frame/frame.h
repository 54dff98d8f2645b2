#pragma once

#include "bake/town/instance.h"
#include "preview/frame/camera.h"
#include "preview/frame/shadow_map.h"

#include <memory>

namespace mapkiln {

enum class Shadows { Off, Hard, Soft };

struct PreviewSettings {
    /// Every instance as a box, rather than as its mesh.
    bool boxes = false;
    /// Without it, walls are plain blocks on a plain floor.
    bool town = true;
    bool trees = true;
    bool lights = true;
    Shadows shadows = Shadows::Soft;
    bool interpolates = true;
    bool adaptsScale = true;

    bool operator==(const PreviewSettings&) const = default;
};

struct PointLight {
    Point at;
    Colour colour;
    /// In cells.
    double reach = 0;
};

inline constexpr std::size_t kMostLights = 4;

/// All that one picture of the game shows. Nothing in it is kept in the sim. What is shared stays the same
/// object for as long as it looks the same, so that it need not be uploaded again.
struct Frame {
    Camera camera;
    std::shared_ptr<const MeshSet> meshes;
    std::shared_ptr<const Batches> scenery;
    Batches bodies = {};
    /// Translucent and flat on the floor: territory and high ground. They are tiles.
    std::vector<Instance> washes = {};
    /// The same, above those: shadows and routes. They are discs.
    std::vector<Instance> decals = {};
    /// Translucent, unlit and sorted back to front: bolts, bursts and beacons. They are gems.
    std::vector<Instance> glows = {};
    std::vector<PointLight> lights = {};
    /// Null if there are no shadows.
    std::shared_ptr<const ShadowMap> shadowMap = {};
    bool softShadows = false;
    bool wraps = false;
};

struct FrameCost {
    std::size_t instances = 0;
    std::size_t triangles = 0;
    std::size_t draws = 0;
};

FrameCost costOf(const Frame& frame);

} // namespace mapkiln
