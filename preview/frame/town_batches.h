#pragma once

#include "preview/frame/ground_light.h"
#include "preview/frame/scenery.h"
#include "preview/frame/stage.h"
#include "sim/combat/effects.h"

#include <functional>

namespace mapkiln {

struct TownRequest {
    const Scenery& scenery;
    const Stage& stage;
    const Effects& effects;
    const PreviewSettings& settings;
    Quality quality;
    Size viewport;
};

/// Takes what is not ground. What is far gets no point lights.
using SolidSink = std::function<void(DrawMeshId mesh, const Instance& instance, bool isFar)>;

/// Adds the part of the town that is seen, each screen at its level of detail.
void addTown(const TownRequest& request, const SolidSink& addSolid, GroundLight& groundLight,
             BatchSorter& batches);

/// The game's choice for a screen whose nearest ground is so many cells from the eye.
Detail gameDetailAt(double distance, Size viewport);

} // namespace mapkiln
