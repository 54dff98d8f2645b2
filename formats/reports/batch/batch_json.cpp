#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/reports/batch/reports.h"
#include "formats/reports/figure_reports.h"
#include "sim/statistics/change.h"
#include "sim/statistics/played_targets.h"

#include <fmt/format.h>

namespace mapkiln {
namespace {

std::string measureJson(const PlaytestBatch& batch, const Measure& measure, std::size_t subject) {
    const std::vector<double> values = valuesOf(batch.trials, measure, subject);
    if (values.empty()) {
        return "null";
    }
    const Statistics statistics = statisticsOf(values);
    const auto shown = [](std::optional<double> figure) {
        return figure ? fmt::format("{:.2f}", *figure) : "null";
    };
    return jsonLine({{"mean", shown(statistics.mean)},
                     {"deviation", shown(statistics.deviation)},
                     {"least", shown(statistics.min)},
                     {"most", shown(statistics.max)},
                     {"by_seed", jsonLineOf(batch.trials, [&](const Trial& trial) {
                          return shown(measure.of(trial, subject));
                      })}});
}

std::vector<JsonMember> changeMembers(const MeasureChange& change) {
    const double difference = change.difference();
    return {{"baseline", fmt::format("{:.4f}", change.before)},
            {"difference", fmt::format("{:.4f}", difference)},
            {"interval", change.margin ? fmt::format("[{:.4f}, {:.4f}]", difference - *change.margin,
                                                     difference + *change.margin)
                                       : "null"},
            {"significant", change.isSignificant() ? "true" : "false"},
            {"seeds_to_settle", change.seedsToSettle ? std::to_string(*change.seedsToSettle) : "null"},
            {"verdict", jsonQuoted(toString(change.verdict()))}};
}

std::vector<JsonMember> measureMembers(const Map& map, const PlaytestBatch& batch, Scope scope,
                                       std::size_t subject) {
    std::vector<JsonMember> members;
    for (const Measure& measure : measuresOf(scope)) {
        members.emplace_back(measure.name,
                             measure.appliesTo(map.profile) ? measureJson(batch, measure, subject) : "null");
    }
    return members;
}

std::string changesJson(const Comparison& comparison, Scope scope, std::size_t subject) {
    std::vector<JsonMember> members;
    for (const Measure& measure : measuresOf(scope)) {
        const MeasureChange* change = comparison.find(measure, subject);
        members.emplace_back(measure.name, change != nullptr ? jsonLine(changeMembers(*change)) : "null");
    }
    return jsonObject(members);
}

std::string playedSubjectsJson(const Map& map, const PlaytestBatch& batch, const Comparison& comparison,
                               Scope scope) {
    return jsonListOf(playedSubjectsOf(map, scope), [&](const FigureSubject& subject) {
        std::vector<JsonMember> members = measureMembers(map, batch, scope, subject.index);
        members.emplace(members.begin(), "name", jsonQuoted(subject.name));
        if (batch.baseline) {
            members.emplace_back("changes", changesJson(comparison, scope, subject.index));
        }
        return jsonObject(members);
    });
}

std::string jamChangeJson(const Comparison::JamRow& row) {
    std::vector<JsonMember> members = changeMembers(row.change);
    members.emplace(members.begin(), "cell", jsonPair(row.cell.x, row.cell.y));
    return jsonLine(members);
}

std::string screenAtJson(const ScreenFigures& figures) {
    return jsonPair(figures.screen.column, figures.screen.row);
}

std::string screenFiguresJson(const ScreenFigures& figures) {
    return jsonLine({{"at", screenAtJson(figures)},
                     {"reachable_cells", std::to_string(figures.reachableCells)},
                     {"entries", std::to_string(figures.entries)},
                     {"tank_entries", std::to_string(figures.tankEntries)},
                     {"kills", std::to_string(figures.kills)},
                     {"stalled_seconds", std::to_string(figures.stalledSeconds)}});
}

std::string jamJson(const Jam& jam) {
    return jsonLine({{"cell", jsonPair(jam.cell.x, jam.cell.y)},
                     {"stalled_seconds", std::to_string(jam.stalledSeconds)}});
}

std::string busyDoorJson(const std::pair<Crossing, std::int64_t>& door) {
    return jsonLine({{"cells", jsonCells(door.first)}, {"crossings", std::to_string(door.second)}});
}

} // namespace

std::string batchJson(const Map& map, const PlaytestBatch& batch) {
    const Comparison comparison = batch.baseline ? comparisonOf(map, batch) : Comparison{};
    std::vector<JsonMember> members{{"profile", jsonQuoted(map.profile.name)},
                                    {"seeds", std::to_string(batch.trials.size())},
                                    {"ticks", std::to_string(batch.ticks)},
                                    {"settled", unsettledIn(map, batch).empty() ? "true" : "false"},
                                    {"targets", judgementsJson(judgePlayedTargets(map, batch))},
                                    {"measures", jsonObject(measureMembers(map, batch, Scope::World, 0))}};
    if (batch.baseline) {
        members.emplace_back("changes", changesJson(comparison, Scope::World, 0));
        members.emplace_back("jam_changes", jsonListOf(comparison.jams, jamChangeJson));
    }
    members.emplace_back("tanks", playedSubjectsJson(map, batch, comparison, Scope::Starts));
    members.emplace_back("districts", playedSubjectsJson(map, batch, comparison, Scope::Districts));
    members.emplace_back(
        "diameter", jsonLine({{"steps", std::to_string(batch.diameter.steps)},
                              {"exact", batch.diameter.isExact ? "true" : "false"},
                              {"cells", jsonCells(std::array{batch.diameter.from, batch.diameter.to})}}));
    members.emplace_back("busiest_doors", jsonListOf(batch.busiestDoors(), busyDoorJson));
    members.emplace_back("dead_space", jsonListOf(deadSpace(map.geometry(), batch), screenAtJson));
    members.emplace_back("jams", jsonListOf(jams(map.geometry(), batch), jamJson));
    members.emplace_back("screens", jsonListOf(figuresByScreen(map.geometry(), batch), screenFiguresJson));
    return jsonObject(members) + '\n';
}

} // namespace mapkiln
