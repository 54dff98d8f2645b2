#pragma once

#include "bake/town/instance.h"
#include "preview/frame/camera.h"
#include "preview/frame/draw_meshes.h"
#include "preview/frame/shadow_map.h"

#include <memory>

namespace mapkiln {

/// How a batch is shaded, which also sets the meaning of its instances' `data`. `GroundTint` and later values
/// are alpha-blended, in this order.
enum class Shading : std::uint8_t {
    /// Lit by sky and sun. `data` is the packed tint.
    Solid,
    /// Like `Solid`, but shaded per vertex, for objects a few pixels wide.
    Tiny,
    /// Lit by sky, sun and point lights. `data` is the tint, then the first index and count in
    /// `Frame::lights`.
    PointLit,
    /// Lit by `Frame::groundLight`. `data` is the tint, then the x offset, y offset and scale that map cells
    /// to its texels.
    Ground,
    /// Territory and high ground. From here on, `data` is a premultiplied colour.
    GroundTint,
    /// Blob shadows and rings.
    Decal,
    /// The game's translucent boxes, from back to front.
    Translucent,
    /// The editor's cell marks, drawn on top of everything.
    Mark,
};

inline constexpr std::size_t kShadingCount = 8;

struct DrawInstance {
    Instance placement;
    std::array<float, 4> data{};
};

/// One draw call.
struct DrawBatch {
    DrawMeshId mesh{};
    Shading shading = Shading::Solid;
    std::vector<DrawInstance> instances = {};
};

/// In cells, as the shader reads it.
struct PointLight {
    std::array<float, 3> at{};
    float radius = 0;
    /// Premultiplied by the light's strength.
    std::array<float, 3> colour{};
    float inverseRadius = 0;
};

/// Everything needed to draw one frame, independent of the simulation's state. Shared data keeps the same
/// pointer until it changes, so that it need not be uploaded again.
struct Frame {
    Camera camera;
    PreviewSettings settings;
    std::shared_ptr<const DrawMeshes> meshes;
    /// Null if there are no shadows.
    std::shared_ptr<const ShadowMap> shadowMap = {};
    std::vector<DrawBatch> batches = {};
    /// The light lists of all point-lit instances, concatenated.
    std::vector<PointLight> lights = {};
    /// See `GroundLight`.
    Picture groundLight = {};
    bool isFullQuality = false;
};

/// Sorts instances into batches.
class BatchSorter {
public:
    explicit BatchSorter(const DrawMeshes& meshes)
        : meshes_(meshes), batchIndices_(meshes.size() * kShadingCount, -1) {}

    void add(DrawMeshId mesh, Shading shading, const DrawInstance& instance);
    std::vector<DrawBatch> take() { return std::move(batches_); }

private:
    const DrawMeshes& meshes_;
    std::vector<int> batchIndices_;
    std::vector<DrawBatch> batches_;
};

/// Packs red, green and blue into a 24-bit integer, which a float holds exactly.
inline float packedTint(Colour tint) {
    return static_cast<float>(tint.red << 16 | tint.green << 8 | tint.blue);
}

std::array<float, 4> premultiplied(Colour colour);

struct FrameCost {
    std::size_t instances = 0;
    std::size_t triangles = 0;
    std::size_t draws = 0;
};

FrameCost costOf(const Frame& frame);

} // namespace mapkiln
