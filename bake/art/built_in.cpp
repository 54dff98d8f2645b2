#include "bake/art/built_in.h"

#include "bake/art/blocks.h"
#include "bake/art/imposters.h"
#include "bake/art/mesh_builder.h"
#include "bake/art/models.h"

namespace mapkiln {

namespace {

TownTable makeBuiltInTown() {
    constexpr int kGroundHalfHeight = 3;
    TownTable town;
    std::vector<TownMeshId> standing;
    const auto addGround = [&](const Model& model) {
        town.meshes.push_back(groundTile(model, kGroundHalfHeight, 2 * kGroundHalfHeight));
    };
    const auto addStanding = [&](Model model, int halfHeight) {
        // The game draws no ground under a building, so add pavement. The heights below are chosen so that
        // the pavement is level with the roads after quantising to bytes.
        const double level = 2.0 * kGroundHalfHeight / halfHeight - 1;
        const Model pavement =
            MeshBuilder(MeshBuilder::Undersides::Open).patch(square(1, level), kPavement).model();
        model.insert(model.end(), pavement.begin(), pavement.end());
        standing.push_back(TownMeshId{static_cast<int>(town.meshes.size())});
        town.meshes.push_back(standingMesh(model, halfHeight));
    };
    for (const Sides sides : kBuiltInRoadSides) {
        addGround(roadModel(sides));
    }
    addStanding(cottageModel(), 95);
    addStanding(villaModel(), 109);
    addStanding(flatsModel(), 127);
    addStanding(shopModel(), 69);
    addStanding(workshopModel(), 85);
    addStanding(siloModel(), 127);
    addStanding(terraceModel(), 109);
    addStanding(chapelModel(), 152);
    addGround(grassModel());
    addStanding(landmarkModel(), 254);
    paintImposters(town, standing);
    return town;
}

} // namespace

BodyTable builtInBodies() {
    return {{quantise(cubeModel()), quantise(towerModel()), quantise(miteModel()), quantise(hullModel()),
             quantise(turretModel()), quantise(treeModel()), quantise(arrowModel())}};
}

const TownTable& builtInTown() {
    static const TownTable town = makeBuiltInTown();
    return town;
}

MeshLibrary builtInLibrary() {
    return {builtInBodies(), builtInTown()};
}

} // namespace mapkiln
