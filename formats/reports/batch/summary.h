#pragma once

#include "formats/reports/text_table.h"
#include "sim/statistics/batch.h"

namespace mapkiln {

// A batch in words, for the text report, the page and the editor.

/// "8 seeds of 7200 ticks each".
std::string lengthOf(const PlaytestBatch& batch);

/// Each measure that applies to the map: its title, mean, deviation, minimum and maximum.
TextTable measuresTable(const Map& map, const PlaytestBatch& batch);

/// Each measure against the baseline, which the batch must have: its title, the two means, the difference,
/// its interval, and a verdict. Then the same for the jams, and for what differs in a tank or a district.
TextTable changesTable(const Map& map, const PlaytestBatch& batch);

/// How to read `changesTable`.
inline constexpr std::string_view kChangesNote =
    "The intervals hold together: at most one harmless change in twenty shows any difference.";

/// Whether the batch is settled, and if not, what is not.
std::string settlingNote(const Map& map, const PlaytestBatch& batch);

/// The mean of each measure for each tank, or for each district. Empty if there are none.
TextTable subjectsTable(const Map& map, const PlaytestBatch& batch, Scope scope);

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
