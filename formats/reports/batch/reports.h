#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

std::string batchText(const Map& map, const PlaytestBatch& batch);
std::string batchJson(const Map& map, const PlaytestBatch& batch);
/// A self-contained HTML page.
std::string batchHtml(const Map& map, const PlaytestBatch& batch, std::string_view mapName,
                      std::string_view baselineName = {});

} // namespace mapkiln
