#pragma once

#include "bake/meshes/mesh.h"

namespace mapkiln {

// What is tinted when it is drawn is white or grey.

Model cubeModel();
Model miteModel();
Model hullModel();
Model turretModel();
Model arrowModel();
Model gemModel();

Model towerModel();
Model cottageModel();
Model villaModel();
Model flatsModel();
Model shopModel();
Model workshopModel();
Model siloModel();
Model terraceModel();
Model chapelModel();
Model blockModel();

Model treeModel();
Model landmarkModel();
Model tileModel();
Model discModel();
/// With arms toward the compass directions whose bits are set.
Model roadModel(unsigned arms);

// The arms of each kind of road before it is turned: 1 north, 2 east, 4 south, 8 west.
inline constexpr std::array<unsigned, 6> kRoadArms{0, 2, 2 + 8, 2 + 4, 2 + 4 + 8, 15};

} // namespace mapkiln
