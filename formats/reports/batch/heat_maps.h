#pragma once

#include "bake/overlays/overlay.h"
#include "sim/statistics/batch.h"

namespace mapkiln {

struct HeatMap {
    std::string_view title;
    std::string_view help;
    Drawing (*draw)(const Terrain& terrain, const PlaytestBatch& batch);
};

/// The differences come first, if the batch has a baseline. The terrain to draw on may have been edited
/// since.
std::span<const HeatMap> heatMapsFor(const PlaytestBatch& played);

} // namespace mapkiln
