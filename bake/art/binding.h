#pragma once

#include "bake/art/mesh_slots.h"
#include "bake/base/progress.h"
#include "bake/map/art_settings.h"

namespace mapkiln {

/// A loaded model to be bound to a slot in a mesh library.
struct BoundModel {
    MeshSlot slot;
    ArtBinding binding;
    /// The chosen nodes, with z up, at the file's own scale.
    Model model;
    /// For a turret: the point that it rotates about. Hull and turret are centred on it.
    std::optional<Vector> pivot = {};

    /// What was changed to make it fit.
    std::vector<std::string> notes = {};
    /// False if no triangles survived fitting, in which case the library keeps its existing mesh.
    bool isUsed = false;
};

/// Rotates, fits and simplifies each model and puts it in its slot, regenerating the slot's block and
/// imposter if it has them. Other meshes are unchanged. The library must have every slot used.
void bindModels(MeshLibrary& library, std::span<BoundModel> models, const Progress& progress = {});

/// The slot whose rules and budget a model of paint's goes by.
MeshSlot slotFor(PaintMeshKey::Fit fit);

/// Fits a model of paint's, whose slot is `slotFor(fit)`. Its imposter is not yet painted. The mesh is empty
/// if no triangles survive.
TownMesh fitPaintModel(BoundModel& bound, PaintMeshKey::Fit fit, const TownTable& town);

} // namespace mapkiln
