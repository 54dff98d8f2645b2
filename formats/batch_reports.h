#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

/// A row for each measure that applies to the map: title, mean, deviation, minimum and maximum.
std::vector<std::array<std::string, 5>> batchRows(const Map& map, const PlaytestBatch& batch);
/// Sentences on the diameter and the busiest doors.
std::vector<std::string> batchFacts(const PlaytestBatch& batch);

std::string batchText(const Map& map, const PlaytestBatch& batch);
std::string batchJson(const Map& map, const PlaytestBatch& batch);
/// A self-contained HTML page.
std::string batchHtml(const Map& map, const PlaytestBatch& batch, std::string_view mapName);

} // namespace mapkiln
