#pragma once

#include "sim/statistics/batch.h"

namespace mapkiln {

// A batch in words, for the text report, the page and the editor.

/// The first row holds the headings.
using TextTable = std::vector<std::vector<std::string>>;

/// "8 seeds of 7200 ticks each".
std::string lengthOf(const PlaytestBatch& batch);

/// Each measure that applies to the map: its title, mean, deviation, minimum and maximum.
TextTable measuresTable(const Map& map, const PlaytestBatch& batch);

/// Each measure against the baseline, which the batch must have: its title, the two means, the difference,
/// its interval, and a verdict.
TextTable changesTable(const Map& map, const PlaytestBatch& batch);

/// How to read `changesTable`.
inline constexpr std::string_view kChangesNote =
    "With no real change, about one measure in twenty still looks higher or lower.";

/// A row for each screen, in the order of their numbers.
TextTable screensTable(const Map& map, const PlaytestBatch& batch);

/// A line about a place on the map.
struct PlaceFact {
    std::string text;
    CellRect place;
};

/// The dead space, the jams, the busiest doors and the diameter.
std::vector<PlaceFact> placeFacts(const Map& map, const PlaytestBatch& batch);

} // namespace mapkiln
