#include "bake/art/mesh_library.h"

#include "bake/art/mesh_slots.h"
#include "bake/base/wording.h"

#include <algorithm>

namespace mapkiln {

TexturedMesh untextured(const Mesh& mesh) {
    TexturedMesh imposter;
    imposter.reserve(mesh.size());
    for (const Vertex& vertex : mesh) {
        imposter.push_back({vertex});
    }
    return imposter;
}

std::optional<TownMeshId> TownTable::find(const PaintMeshKey& key) const {
    if (const auto found = std::ranges::find(paintMeshes, key); found != paintMeshes.end()) {
        return paintMesh(found - paintMeshes.begin());
    }
    const MeshSlot* slot = findNamed(townSlots(), key.name);
    return slot != nullptr ? slot->idIn(*this) : std::nullopt;
}

RoadKind roadKindOf(Sides sides) {
    return static_cast<RoadKind>(std::find_if(kBuiltInRoadSides.begin(), kBuiltInRoadSides.end(),
                                              [&](Sides unturned) { return unturned.turnsTo(sides); }) -
                                 kBuiltInRoadSides.begin());
}

} // namespace mapkiln
