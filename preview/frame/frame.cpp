#include "preview/frame/frame.h"

namespace mapkiln {

void BatchSorter::add(DrawMeshId mesh, Shading shading, const DrawInstance& instance) {
    if (meshes_[mesh].vertices.empty()) {
        return;
    }
    int& index =
        batchIndices_[static_cast<std::size_t>(mesh) * kShadingCount + static_cast<std::size_t>(shading)];
    if (index < 0) {
        index = static_cast<int>(batches_.size());
        batches_.push_back({mesh, shading});
    }
    batches_[index].instances.push_back(instance);
}

std::array<float, 4> premultiplied(Colour colour) {
    const float alpha = static_cast<float>(colour.alpha) / 255;
    const auto channel = [&](std::uint8_t byte) { return static_cast<float>(byte) / 255 * alpha; };
    return {channel(colour.red), channel(colour.green), channel(colour.blue), alpha};
}

FrameCost costOf(const Frame& frame) {
    FrameCost cost{.draws = frame.batches.size()};
    for (const DrawBatch& batch : frame.batches) {
        cost.instances += batch.instances.size();
        cost.triangles += batch.instances.size() * (*frame.meshes)[batch.mesh].vertices.size() / 3;
    }
    return cost;
}

} // namespace mapkiln
