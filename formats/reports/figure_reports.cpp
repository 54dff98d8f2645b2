#include "formats/reports/figure_reports.h"

#include "formats/io/json_writer.h"
#include "formats/native/targets_json.h"

#include <fmt/format.h>

#include <cmath>

namespace mapkiln {

namespace {

std::string stepsText(Steps steps) {
    return steps == kUnreachable ? "no way" : std::to_string(steps);
}

std::string stepsJson(Steps steps) {
    return steps == kUnreachable ? "null" : std::to_string(steps);
}

std::string nearestNestsText(std::span<const Steps> nestSteps) {
    constexpr int kListed = 3;
    const int count = std::min(kListed, nestsWithin(nestSteps, kUnreachable - 1));
    return count == 0 ? "no way" : fmt::to_string(fmt::join(nestSteps.first(count), ", "));
}

std::vector<std::string> districtNamesIn(std::span<const ExactFigures> all) {
    std::vector<std::string> names;
    for (const ExactFigures& figures : all) {
        if (figures.subject.scope == Scope::Districts) {
            names.push_back(figures.subject.name);
        }
    }
    return names;
}

std::string subjectJson(const ExactFigures& figures, Steps distance, std::span<const std::string> districts) {
    std::vector<JsonMember> stepsTo;
    stepsTo.reserve(districts.size());
    for (std::size_t district = 0; district < districts.size(); ++district) {
        stepsTo.emplace_back(districts[district], stepsJson(figures.districtSteps[district]));
    }
    return jsonLine({{"name", jsonQuoted(figures.subject.name)},
                     {"nest_steps", jsonLineOf(figures.nestSteps, stepsJson)},
                     {"nests_within", std::to_string(nestsWithin(figures.nestSteps, distance))},
                     {"ways_out", figures.waysOut ? std::to_string(*figures.waysOut) : "null"},
                     {"steps_to", jsonLine(stepsTo)}});
}

std::string judgementJson(const Judgement& judgement) {
    std::vector<JsonMember> values;
    values.reserve(judgement.readings.size());
    for (const Judgement::Reading& reading : judgement.readings) {
        values.emplace_back(reading.subject,
                            std::isinf(reading.value) ? "null" : fmt::format("{:.2f}", reading.value));
    }
    return jsonLine(
        {{"target", writeTarget(judgement.target)},
         {"state", jsonQuoted(toString(judgement.state))},
         {"values", jsonLine(values)},
         {"message", jsonQuoted(toString(judgement.target) + "; " + readingsInWords(judgement))}});
}

} // namespace

Steps usualNestDistance(const Map& map) {
    const std::vector<Target>& targets = map.settings.design.targets;
    const auto target = std::ranges::find(targets, Figure::NestsWithin, &Target::figure);
    return target == targets.end() ? 60 : target->amount;
}

TextTable exactFiguresTable(const Map& map, std::span<const ExactFigures> all, Steps distance) {
    TextTable table{{"", "steps to nests", fmt::format("nests within {}", distance), "ways out"}};
    for (const ExactFigures& figures : all) {
        table.push_back({figures.subject.name, nearestNestsText(figures.nestSteps),
                         std::to_string(nestsWithin(figures.nestSteps, distance)),
                         figures.waysOut ? std::to_string(*figures.waysOut) : ""});
    }
    if (!map.profile.hasSwarm) {
        for (std::vector<std::string>& row : table) {
            row = {row.front(), row.back()};
        }
    }
    return table;
}

TextTable districtStepsTable(std::span<const ExactFigures> all) {
    TextTable table{districtNamesIn(all)};
    if (table.front().empty()) {
        return {};
    }
    table.front().insert(table.front().begin(), "Steps to");
    for (const ExactFigures& figures : all) {
        table.push_back({figures.subject.name});
        std::ranges::transform(figures.districtSteps, std::back_inserter(table.back()), stepsText);
    }
    return table;
}

std::string judgementLines(std::span<const Judgement> judgements) {
    std::string lines;
    for (const Judgement& judgement : judgements) {
        lines += fmt::format("Target {}: {} ({})\n", toString(judgement.state), toString(judgement.target),
                             readingsInWords(judgement));
    }
    return lines;
}

std::string judgementsJson(std::span<const Judgement> judgements) {
    return jsonListOf(judgements, judgementJson);
}

std::string exactFiguresText(const Map& map, Steps distance, std::span<const ExactFigures> all,
                             std::span<const Judgement> judgements) {
    std::string text = alignedText(exactFiguresTable(map, all, distance));
    if (const TextTable steps = districtStepsTable(all); !steps.empty()) {
        text += '\n' + alignedText(steps);
    }
    return judgements.empty() ? text : text + '\n' + judgementLines(judgements);
}

std::string exactFiguresJson(Steps distance, std::span<const ExactFigures> all,
                             std::span<const Judgement> judgements) {
    const std::vector<std::string> names = districtNamesIn(all);
    std::vector<std::string> starts;
    std::vector<std::string> districts;
    for (const ExactFigures& figures : all) {
        (figures.subject.scope == Scope::Starts ? starts : districts)
            .push_back(subjectJson(figures, distance, names));
    }
    return jsonObject({{"within", std::to_string(distance)},
                       {"starts", jsonList(starts)},
                       {"districts", jsonList(districts)},
                       {"targets", judgementsJson(judgements)}}) +
           '\n';
}

} // namespace mapkiln
