#pragma once

#include "bake/art/mesh.h"
#include "bake/base/sides.h"

namespace mapkiln {

// Models that are tinted at draw time are white or grey.

Model cubeModel();
Model miteModel();
Model hullModel();
Model turretModel();
Model arrowModel();

Model towerModel();
Model cottageModel();
Model villaModel();
Model flatsModel();
Model shopModel();
Model workshopModel();
Model siloModel();
Model terraceModel();
Model chapelModel();

Model treeModel();
Model landmarkModel();
Model grassModel();
Model roadModel(Sides sides);

inline constexpr Colour kPavement = Colour::hex(0xB9B6AE);

} // namespace mapkiln
