#pragma once

#include "preview/frame/ground_light.h"
#include "preview/frame/scenery.h"
#include "preview/frame/world_layout.h"
#include "sim/combat/effects.h"

#include <functional>

namespace mapkiln {

struct TownRequest {
    const Scenery& scenery;
    const WorldLayout& layout;
    const Effects& effects;
    const PreviewSettings& settings;
    Quality quality;
    Size viewport;
};

/// Receives every instance that is not ground. Distant ones get no point lights.
using SolidSink = std::function<void(DrawMeshId mesh, const Instance& instance, bool isFar)>;

/// Adds the visible part of the town, each screen at its level of detail.
void addTown(const TownRequest& request, const SolidSink& addSolid, GroundLight& groundLight,
             BatchSorter& batches);

/// The game's level of detail for a screen whose nearest ground is `distance` cells from the eye.
Detail gameDetailAt(double distance, Size viewport);

} // namespace mapkiln
