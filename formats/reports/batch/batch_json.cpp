#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "formats/reports/batch/reports.h"
#include "sim/statistics/change.h"
#include "sim/statistics/places.h"

#include <fmt/format.h>

namespace mapkiln {
namespace {

std::string measureJson(const PlaytestBatch& batch, const Measure& measure) {
    const std::optional<Statistics> statistics = statisticsOf(batch, measure);
    if (!statistics) {
        return "null";
    }
    const auto shown = [](std::optional<double> figure) {
        return figure ? fmt::format("{:.2f}", *figure) : "null";
    };
    std::vector<std::string> figures;
    figures.reserve(batch.trials.size());
    for (const Trial& trial : batch.trials) {
        figures.push_back(shown(measure.of(trial)));
    }
    return jsonLine({{"mean", shown(statistics->mean)},
                     {"deviation", shown(statistics->deviation)},
                     {"least", shown(statistics->min)},
                     {"most", shown(statistics->max)},
                     {"by_seed", fmt::format("[{}]", fmt::join(figures, ", "))}});
}

std::string changeJson(const PlaytestBatch& batch, const Measure& measure) {
    const std::optional<MeasureChange> change = changeOf(batch.trials, batch.baseline->trials, measure);
    if (!change) {
        return "null";
    }
    const double difference = change->difference();
    return jsonLine(
        {{"baseline", fmt::format("{:.4f}", change->before)},
         {"difference", fmt::format("{:.4f}", difference)},
         {"interval", change->margin ? fmt::format("[{:.4f}, {:.4f}]", difference - *change->margin,
                                                   difference + *change->margin)
                                     : "null"},
         {"significant", change->isSignificant() ? "true" : "false"},
         {"seeds_to_settle", change->seedsToSettle ? std::to_string(*change->seedsToSettle) : "null"}});
}

std::string screenAtJson(const ScreenFigures& figures) {
    return jsonPair(figures.screen.column, figures.screen.row);
}

std::string screenFiguresJson(const ScreenFigures& figures) {
    return jsonLine({{"at", screenAtJson(figures)},
                     {"reachable_cells", std::to_string(figures.reachableCells)},
                     {"entries", std::to_string(figures.entries)},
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
    const auto byMeasure = [&](auto write) {
        std::vector<JsonMember> measures;
        for (const Measure& measure : allMeasures()) {
            measures.emplace_back(measure.name,
                                  measure.appliesTo(map.profile) ? write(batch, measure) : "null");
        }
        return jsonObject(measures);
    };
    std::vector<JsonMember> members{{"profile", jsonQuoted(map.profile.name)},
                                    {"seeds", std::to_string(batch.trials.size())},
                                    {"ticks", std::to_string(batch.ticks)},
                                    {"measures", byMeasure(measureJson)}};
    if (batch.baseline) {
        members.emplace_back("changes", byMeasure(changeJson));
    }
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
