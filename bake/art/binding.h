#pragma once

#include "bake/art/mesh_slots.h"
#include "bake/base/progress.h"
#include "bake/map/art_settings.h"

namespace mapkiln {

/// A model on its way into a library.
struct BoundModel {
    MeshSlot slot;
    ArtBinding binding;
    /// The chosen nodes, with z up, at the file's own scale.
    Model model;
    /// For a turret: the point that it turns about. Hull and turret are centred on it.
    std::optional<Vector> pivot = {};

    /// What was changed to make it fit.
    std::vector<std::string> notes = {};
    /// False if nothing was left of it, and so the library's mesh was kept.
    bool isUsed = false;
};

/// Turns, fits and simplifies each model, and puts it in its slot, with a new block and imposter where it has
/// those. Every other mesh stays as it is. The library must have each slot.
void bindModels(MeshLibrary& library, std::span<BoundModel> models, const Progress& progress = {});

} // namespace mapkiln
