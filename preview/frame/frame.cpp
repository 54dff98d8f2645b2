#include "preview/frame/frame.h"

namespace mapkiln {

FrameCost costOf(const Frame& frame) {
    FrameCost cost;
    const auto add = [&](int mesh, const std::vector<Instance>& instances) {
        cost.instances += instances.size();
        cost.triangles += instances.size() * (*frame.meshes)[mesh].size() / 3;
        cost.draws += instances.empty() ? 0 : 1;
    };
    for (int mesh = 0; mesh < kMeshCount; ++mesh) {
        add(mesh, (*frame.scenery)[mesh]);
        add(mesh, frame.bodies[mesh]);
    }
    add(number(MeshId::Tile), frame.washes);
    add(number(MeshId::Disc), frame.decals);
    add(number(MeshId::Gem), frame.glows);
    return cost;
}

} // namespace mapkiln
