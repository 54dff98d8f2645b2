#include "formats/reports/batch/summary.h"

#include "bake/base/wording.h"
#include "formats/reports/batch/reports.h"
#include "sim/statistics/change.h"
#include "sim/statistics/places.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {
namespace {

bool isWorthShowing(const Measure& measure, const Map& map) {
    return measure.appliesTo(map.profile) && (!measure.name.ends_with("weighted") || !map.heights.empty());
}

std::string verdictOf(const MeasureChange& change) {
    constexpr int kMaxUsefulSeeds = 999;
    if (change.isSignificant()) {
        return change.difference() > 0 ? "higher" : "lower";
    }
    if (!change.margin) {
        return "unclear from one seed";
    }
    if (!change.seedsToSettle) {
        return "no difference seen";
    }
    return *change.seedsToSettle > kMaxUsefulSeeds
               ? "too small to settle"
               : fmt::format("unclear: try {} seeds", *change.seedsToSettle);
}

/// Numbers are aligned to the right, and `lastIsText` aligns the last column to the left.
std::string alignedText(const TextTable& table, bool lastIsText) {
    std::vector<std::size_t> widths(table.front().size());
    for (const std::vector<std::string>& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : table) {
        text += fmt::format("{:{}}", row.front(), widths.front());
        for (std::size_t column = 1; column < row.size(); ++column) {
            const bool isText = lastIsText && column + 1 == row.size();
            text += isText ? "   " + row[column] : fmt::format("{:>{}}", row[column], widths[column] + 3);
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::string lengthOf(const PlaytestBatch& batch) {
    return fmt::format("{} of {} each", counted(batch.trials.size(), "seed"), counted(batch.ticks, "tick"));
}

TextTable measuresTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{{"", "mean", "deviation", "least", "most"}};
    for (const Measure& measure : allMeasures()) {
        const std::optional<Statistics> statistics = statisticsOf(batch, measure);
        const auto shown = [&](double Statistics::*field) {
            return statistics ? fmt::format("{:.1f}", *statistics.*field) : "none";
        };
        if (isWorthShowing(measure, map)) {
            table.push_back({std::string(measure.title), shown(&Statistics::mean),
                             shown(&Statistics::deviation), shown(&Statistics::min),
                             shown(&Statistics::max)});
        }
    }
    return table;
}

TextTable changesTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{{"", "baseline", "this map", "change", "95% interval", "verdict"}};
    for (const Measure& measure : allMeasures()) {
        const std::optional<MeasureChange> change = changeOf(batch.trials, batch.baseline->trials, measure);
        if (!change || !isWorthShowing(measure, map)) {
            continue;
        }
        const double difference = change->difference();
        const int decimals = measure.resolution < 1 ? 2 : 1;
        const auto shown = [&](double value) { return fmt::format("{:.{}f}", value, decimals); };
        const auto withSign = [&](double value) { return fmt::format("{:+.{}f}", value, decimals); };
        table.push_back(
            {std::string(measure.title), shown(change->before), shown(change->after), withSign(difference),
             change->margin
                 ? withSign(difference - *change->margin) + " to " + withSign(difference + *change->margin)
                 : "",
             verdictOf(*change)});
    }
    return table;
}

TextTable screensTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{{"screen", "reachable cells", "entries", "entries a cell", "kills", "seconds stalled"}};
    for (const ScreenFigures& figures : figuresByScreen(map.geometry(), batch)) {
        table.push_back({toString(figures.screen), std::to_string(figures.reachableCells),
                         std::to_string(figures.entries), fmt::format("{:.1f}", figures.entriesPerCell()),
                         std::to_string(figures.kills), std::to_string(figures.stalledSeconds)});
    }
    return table;
}

std::vector<PlaceFact> placeFacts(const Map& map, const PlaytestBatch& batch) {
    constexpr std::size_t kMaxQuietScreens = 5;
    const Geometry& geometry = map.geometry();
    std::vector<PlaceFact> facts;
    const std::vector<ScreenFigures> quiet = deadSpace(geometry, batch);
    for (const ScreenFigures& figures : std::span(quiet).first(std::min(quiet.size(), kMaxQuietScreens))) {
        facts.push_back({fmt::format("Dead space: screen {}, {:.1f} entries a cell", toString(figures.screen),
                                     figures.entriesPerCell()),
                         geometry.cellsOf(figures.screen)});
    }
    if (quiet.size() > facts.size()) {
        facts.back().text += fmt::format("; and {} more", quiet.size() - facts.size());
    }
    if (quiet.empty()) {
        std::vector<ScreenFigures> screens = figuresByScreen(geometry, batch);
        std::erase_if(screens, [](const ScreenFigures& figures) { return figures.reachableCells == 0; });
        const ScreenFigures quietest = std::ranges::min(screens, {}, &ScreenFigures::entriesPerCell);
        facts.push_back({fmt::format("No dead space. Least traffic: screen {}, {:.1f} entries a cell",
                                     toString(quietest.screen), quietest.entriesPerCell()),
                         geometry.cellsOf(quietest.screen)});
    }
    for (const Jam& jam : jams(geometry, batch)) {
        const auto isNear = [&](const auto& entry) {
            return geometry.chebyshev(entry.second.cell(), jam.cell) <= Jam::kRadius;
        };
        const auto startsAndNests = numbered(map.entities);
        const auto near = std::ranges::find_if(startsAndNests, isNear);
        facts.push_back({fmt::format("Jam: at {}{}, {} stalled", toString(jam.cell),
                                     near == startsAndNests.end() ? "" : " by " + toString(near->first),
                                     counted(jam.stalledSeconds, "second")),
                         CellRect::around(jam.cell, Jam::kRadius).within(geometry.cells())});
    }
    for (const auto& [door, crossings] : batch.busiestDoors()) {
        facts.push_back({fmt::format("Busy door: {} to {}, {}", toString(door[0]), toString(door[1]),
                                     counted(crossings, "crossing")),
                         CellRect::around(door[0], 1).within(geometry.cells())});
    }
    const Diameter& diameter = batch.diameter;
    facts.push_back(
        {fmt::format("Diameter: {}{}, from {} to {}", diameter.isExact ? "" : "at least ",
                     counted(diameter.steps, "step"), toString(diameter.from), toString(diameter.to)),
         CellRect::spanning(diameter.from, diameter.to)});
    return facts;
}

std::string batchText(const Map& map, const PlaytestBatch& batch) {
    TextTable table = batch.baseline ? changesTable(map, batch) : measuresTable(map, batch);
    table.front().front() = lengthOf(batch);
    std::string text = alignedText(table, batch.baseline != nullptr);
    if (batch.baseline) {
        text.append(kChangesNote).append("\n");
    }
    for (const PlaceFact& fact : placeFacts(map, batch)) {
        text += fact.text + '\n';
    }
    return text;
}

} // namespace mapkiln
