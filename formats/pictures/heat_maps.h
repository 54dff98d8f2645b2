#pragma once

#include "bake/derived/overlays/overlay.h"
#include "sim/statistics/batch.h"

namespace mapkiln {

struct HeatMap {
    std::string_view title;
    std::string_view help;
    Drawing (*draw)(const Terrain& terrain, const PlaytestBatch& batch);
};

std::span<const HeatMap> allHeatMaps();

} // namespace mapkiln
