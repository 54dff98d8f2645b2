#include "bake/meshes/shapes.h"

#include "bake/meshes/models.h"

namespace mapkiln {

std::span<const MeshShape> allMeshShapes() {
    constexpr int kFew = 4096;
    constexpr int kMany = 512;
    static constexpr std::array<MeshShape, kMeshCount> kShapes{{
        {"cube", cubeModel, kMany},
        {"pylon", towerModel, kMany},
        {"pyramid", miteModel, kMany},
        {"hull", hullModel, kFew},
        {"turret", turretModel, kFew},
        {"tree", treeModel, kMany},
        {"arrow", arrowModel, kFew},
        {"grass", tileModel, kMany},
        {"road_lone", [] { return roadModel(kRoadArms[0]); }, kMany},
        {"road_end", [] { return roadModel(kRoadArms[1]); }, kMany},
        {"road_straight", [] { return roadModel(kRoadArms[2]); }, kMany},
        {"road_bend", [] { return roadModel(kRoadArms[3]); }, kMany},
        {"road_junction", [] { return roadModel(kRoadArms[4]); }, kMany},
        {"road_crossing", [] { return roadModel(kRoadArms[5]); }, kMany},
        {"landmark", landmarkModel, kFew},
        {"cottage", cottageModel, kMany},
        {"villa", villaModel, kMany},
        {"flats", flatsModel, kMany},
        {"shop", shopModel, kMany},
        {"workshop", workshopModel, kMany},
        {"silo", siloModel, kMany},
        {"terrace", terraceModel, kMany},
        {"chapel", chapelModel, kMany},
        {"tile", tileModel, 0},
        {"disc", discModel, 0},
        {"block", blockModel, 0},
        {"gem", gemModel, 0},
    }};
    return kShapes;
}

MeshSet builtInMeshes() {
    MeshSet meshes;
    for (int mesh = 0; mesh < kMeshCount; ++mesh) {
        meshes[mesh] = quantise(allMeshShapes()[mesh].model());
    }
    return meshes;
}

} // namespace mapkiln
