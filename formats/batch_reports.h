#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

/// The measures that mean something for the map: a title, then the mean, deviation, least and most.
std::vector<std::array<std::string, 5>> batchRows(const Map& map, const PlaytestBatch& batch);
/// Sentences on the diameter and the busiest doors.
std::vector<std::string> batchFacts(const PlaytestBatch& batch);

std::string batchText(const Map& map, const PlaytestBatch& batch);
std::string batchJson(const Map& map, const PlaytestBatch& batch);
/// One page that needs no other file.
std::string batchHtml(const Map& map, const PlaytestBatch& batch, std::string_view mapName);

} // namespace mapkiln
