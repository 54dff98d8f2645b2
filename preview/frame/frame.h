#pragma once

#include "bake/derived/town/instance.h"
#include "preview/frame/camera.h"
#include "preview/frame/draw_meshes.h"
#include "preview/frame/shadow_map.h"

#include <memory>

namespace mapkiln {

/// How a batch is shaded, and so what its instances' `data` is. Those from `Wash` on are blended, in this
/// order.
enum class Shading : std::uint8_t {
    /// By sky and sun. The data is the tint, packed.
    Solid,
    /// The same, but worked out at its corners alone, for what is a few pixels wide.
    Tiny,
    /// By those and point lights: the tint, and the first and the count of its entries in `Frame::lights`.
    PointLit,
    /// By `Frame::groundLight`: the tint, and the offset in x and y and the scale that take cells to its
    /// texels.
    Ground,
    /// Territory and high ground. For this and the rest, the data is a premultiplied colour.
    Wash,
    /// Round shadows and rings.
    Decal,
    /// The game's translucent boxes, from back to front.
    Translucent,
    /// The editor's, which nothing hides.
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
    /// Times its strength.
    std::array<float, 3> colour{};
    float inverseRadius = 0;
};

/// All that one picture of the game shows. Nothing in it is kept in the sim. What is shared stays the same
/// object for as long as it looks the same, so that it need not be uploaded again.
struct Frame {
    Camera camera;
    PreviewSettings settings;
    std::shared_ptr<const DrawMeshes> meshes;
    /// Null if there are no shadows.
    std::shared_ptr<const ShadowMap> shadowMap = {};
    std::vector<DrawBatch> batches = {};
    /// Each point-lit instance's own list, end to end.
    std::vector<PointLight> lights = {};
    /// See `GroundLight`.
    Picture groundLight = {};
    bool isFullQuality = false;
};

/// Sorts instances into batches.
class BatchSorter {
public:
    explicit BatchSorter(const DrawMeshes& meshes)
        : meshes_(meshes), places_(meshes.size() * kShadingCount, -1) {}

    void add(DrawMeshId mesh, Shading shading, const DrawInstance& instance);
    std::vector<DrawBatch> take() { return std::move(batches_); }

private:
    const DrawMeshes& meshes_;
    std::vector<int> places_;
    std::vector<DrawBatch> batches_;
};

/// Red, green and blue as one whole number, which a float holds exactly.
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
