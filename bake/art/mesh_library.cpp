#include "bake/art/mesh_library.h"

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

RoadKind roadKindOf(Sides sides) {
    return static_cast<RoadKind>(std::find_if(kBuiltInRoadSides.begin(), kBuiltInRoadSides.end(),
                                              [&](Sides unturned) { return unturned.turnsTo(sides); }) -
                                 kBuiltInRoadSides.begin());
}

} // namespace mapkiln
