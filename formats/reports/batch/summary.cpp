#include "formats/reports/batch/summary.h"

#include "bake/base/wording.h"
#include "formats/reports/batch/reports.h"
#include "formats/reports/figure_reports.h"
#include "sim/statistics/change.h"
#include "sim/statistics/played_targets.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {
namespace {

std::string verdictInWords(const MeasureChange& change) {
    constexpr int kMaxUsefulSeeds = 999;
    if (!change.margin) {
        return "unclear from one seed";
    }
    if (change.verdict() == Verdict::Unclear &&
        change.seedsToSettle.value_or(kMaxUsefulSeeds) < kMaxUsefulSeeds) {
        return fmt::format("unclear: try {} seeds", *change.seedsToSettle);
    }
    return change.verdict() == Verdict::Same ? "about the same" : std::string(toString(change.verdict()));
}

std::vector<std::string> changeRow(std::string title, const MeasureChange& change, double resolution) {
    const double difference = change.difference();
    const int decimals = resolution < 1 ? 2 : 1;
    const auto shown = [&](double value) { return fmt::format("{:.{}f}", value, decimals); };
    const auto withSign = [&](double value) { return fmt::format("{:+.{}f}", value, decimals); };
    return {std::move(title),
            shown(change.before),
            shown(change.after),
            withSign(difference),
            change.margin
                ? withSign(difference - *change.margin) + " to " + withSign(difference + *change.margin)
                : "",
            verdictInWords(change)};
}

/// "at 3,4 in Harbour by nest 7".
std::string whereIsJam(const Map& map, Cell cell) {
    const auto startsAndNests = numbered(map.entities);
    const auto near = std::ranges::find_if(startsAndNests, [&](const auto& entry) {
        return map.geometry().chebyshev(entry.second.cell(), cell) <= Jam::kRadius;
    });
    const District* district = map.districtAt(cell);
    return fmt::format("at {}{}{}", toString(cell), district == nullptr ? "" : " in " + district->name,
                       near == startsAndNests.end() ? "" : " by " + toString(near->first));
}

/// "screen 6,1", with the district that its middle lies in.
std::string nameOfScreen(const Map& map, Screen screen) {
    const District* district = map.districtAt(map.geometry().cellsOf(screen).centre());
    return district == nullptr ? "screen " + toString(screen)
                               : fmt::format("{} (screen {})", district->name, toString(screen));
}

std::vector<PlaceFact> deadSpaceFacts(const Map& map, const PlaytestBatch& batch) {
    constexpr std::size_t kMaxQuietScreens = 5;
    const auto factAbout = [&](std::string_view lead, const ScreenFigures& figures) {
        return PlaceFact{fmt::format("{}: {}, {:.2f} tank visits a cell{}", lead,
                                     nameOfScreen(map, figures.screen), figures.tankEntriesPerCell(),
                                     map.profile.hasSwarm ? " and " + counted(figures.kills, "kill") : ""),
                         map.geometry().cellsOf(figures.screen)};
    };
    const std::vector<ScreenFigures> quiet = deadSpace(map.geometry(), batch);
    if (quiet.empty()) {
        std::vector<ScreenFigures> screens = figuresByScreen(map.geometry(), batch);
        std::erase_if(screens, [](const ScreenFigures& figures) { return figures.reachableCells == 0; });
        return {factAbout("No dead space. Least visited",
                          std::ranges::min(screens, {}, &ScreenFigures::tankEntriesPerCell))};
    }
    std::vector<PlaceFact> facts;
    for (const ScreenFigures& figures : std::span(quiet).first(std::min(quiet.size(), kMaxQuietScreens))) {
        facts.push_back(factAbout("Dead space", figures));
    }
    if (quiet.size() > facts.size()) {
        facts.back().text += fmt::format("; and {} more", quiet.size() - facts.size());
    }
    return facts;
}

} // namespace

std::string lengthOf(const PlaytestBatch& batch) {
    return fmt::format("{} of {} each", counted(batch.trials.size(), "seed"), counted(batch.ticks, "tick"));
}

TextTable measuresTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{{"", "mean", "deviation", "least", "most"}};
    for (const Measure& measure : measuresOf(Scope::World)) {
        if (measure.isShownFor(map)) {
            const auto [mean, deviation, min, max] = statisticsOf(valuesOf(batch.trials, measure));
            table.push_back({std::string(measure.title)});
            for (const double value : {mean, deviation, min, max}) {
                table.back().push_back(fmt::format("{:.1f}", value));
            }
        }
    }
    return table;
}

TextTable changesTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{{"", "baseline", "this map", "change", "interval", "verdict"}};
    const Comparison comparison = comparisonOf(map, batch);
    for (const Comparison::Row& row : comparison.rows) {
        if (row.scope == Scope::World && row.measure->isShownFor(map)) {
            table.push_back(changeRow(std::string(row.measure->title), row.change, row.measure->resolution));
        }
    }
    for (const auto& [cell, change] : comparison.jams) {
        table.push_back(changeRow("Seconds jammed " + whereIsJam(map, cell), change, 1));
    }
    for (const Comparison::Row& row : comparison.rows) {
        if (row.scope != Scope::World && row.change.isSignificant()) {
            table.push_back(changeRow(fmt::format("{}: {}", capitalised(row.subjectName), row.measure->title),
                                      row.change, row.measure->resolution));
        }
    }
    return table;
}

std::string settlingNote(const Map& map, const PlaytestBatch& batch) {
    const std::vector<std::string> unsettled = unsettledIn(map, batch);
    const std::string seeds = counted(batch.trials.size(), "seed");
    return unsettled.empty() ? fmt::format("Settled after {}.", seeds)
                             : fmt::format("Not settled after {}: {}.", seeds, fmt::join(unsettled, "; "));
}

TextTable subjectsTable(const Map& map, const PlaytestBatch& batch, Scope scope) {
    TextTable table{{""}};
    const std::vector<FigureSubject> subjects = playedSubjectsOf(map, scope);
    for (const FigureSubject& subject : subjects) {
        table.push_back({capitalised(subject.name)});
    }
    for (const Measure& measure : measuresOf(scope)) {
        if (measure.isShownFor(map)) {
            table.front().emplace_back(measure.title);
            for (const FigureSubject& subject : subjects) {
                table[subject.index + 1].push_back(
                    fmt::format("{:.1f}", statisticsOf(valuesOf(batch.trials, measure, subject.index)).mean));
            }
        }
    }
    return subjects.empty() ? TextTable{} : table;
}

TextTable screensTable(const Map& map, const PlaytestBatch& batch) {
    TextTable table{
        {"", "reachable cells", "entries", "entries a cell", "by tanks", "kills", "seconds stalled"}};
    for (const ScreenFigures& figures : figuresByScreen(map.geometry(), batch)) {
        table.push_back({nameOfScreen(map, figures.screen), std::to_string(figures.reachableCells),
                         std::to_string(figures.entries), fmt::format("{:.1f}", figures.entriesPerCell()),
                         fmt::format("{:.2f}", figures.tankEntriesPerCell()), std::to_string(figures.kills),
                         std::to_string(figures.stalledSeconds)});
    }
    return table;
}

std::vector<PlaceFact> placeFacts(const Map& map, const PlaytestBatch& batch) {
    const Geometry& geometry = map.geometry();
    std::vector<PlaceFact> facts = deadSpaceFacts(map, batch);
    for (const Jam& jam : jams(geometry, batch)) {
        facts.push_back({fmt::format("Jam: {}, {} stalled", whereIsJam(map, jam.cell),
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
    text += settlingNote(map, batch) + "\n\n";
    for (const Scope scope : {Scope::Starts, Scope::Districts}) {
        if (const TextTable subjects = subjectsTable(map, batch, scope); !subjects.empty()) {
            text += alignedText(subjects) + '\n';
        }
    }
    for (const PlaceFact& fact : placeFacts(map, batch)) {
        text += fact.text + '\n';
    }
    return text + judgementLines(judgePlayedTargets(map, batch));
}

} // namespace mapkiln
