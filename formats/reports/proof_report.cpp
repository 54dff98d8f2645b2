#include "formats/reports/proof_report.h"

#include "bake/base/wording.h"
#include "bake/proof/story.h"
#include "formats/native/placement_json.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string stepsJson(const std::optional<Play>& play) {
    return play ? std::to_string(play->steps.size()) : "null";
}

/// Null stands for an answer that was not found.
std::string answerJson(bool isShown, bool isComplete) {
    return isShown ? "true" : isComplete ? "false" : "null";
}

std::string playJson(const std::optional<Play>& play, const RegionGraph& graph) {
    if (!play) {
        return "null";
    }
    const DungeonRules& rules = graph.rules();
    const PlayRecord record = recordOf(*play, graph);
    const auto writeEvent = [&](const PlayEvent& event) {
        return jsonLine({{"step", std::to_string(event.step)},
                         {"action", jsonQuoted(verbOf(event, rules))},
                         {"entity", event.entity ? jsonQuoted(rules.idOf(*event.entity).name()) : "null"},
                         {"cell", writeCell(event.cell)}});
    };
    std::string directions;
    for (const Step step : play->steps) {
        // A diagonal has the digit of its key on a number pad.
        constexpr std::string_view kDiagonals = "9317";
        directions += step.kind == Step::Kind::Straight   ? toString(step.direction).front()
                      : step.kind == Step::Kind::Diagonal ? kDiagonals[number(step.direction)]
                                                          : '*';
    }
    return jsonObject({{"shortest", play->isShortest ? "true" : "false"},
                       {"directions", jsonQuoted(directions)},
                       {"cells", jsonCells(record.cells)},
                       {"events", jsonListOf(record.events, writeEvent)}});
}

std::string lengthOf(const Play& play) {
    return counted(play.steps.size(), "step") +
           (play.isShortest ? "" : " (the world is too large to find the fewest)");
}

std::string eventLines(const Play& play, const RegionGraph& graph, const Map& map) {
    std::string lines;
    for (const PlayEvent& event : recordOf(play, graph).events) {
        lines += fmt::format("{:>7}  {} at {}\n", event.step, describe(event, graph.rules()),
                             map.nameOf(event.cell));
    }
    return lines;
}

std::string solutionText(const Proof& proof, const Map& map) {
    if (proof.solution) {
        return fmt::format("It can be finished in {}:\n{}", lengthOf(*proof.solution),
                           eventLines(*proof.solution, *proof.graph, map));
    }
    if (proof.canBeFinished) {
        return "It can be finished, but the world is too large to show how.\n";
    }
    if (!proof.hasGoal) {
        return "It cannot be finished: it has no goal.\n";
    }
    if (!proof.isFinishingSettled()) {
        return "No way to finish it was found.\n";
    }
    std::string text = "It cannot be finished.\n";
    const DungeonRules& rules = proof.graph->rules();
    for (const auto& [index, blocker] : proof.unreachable) {
        if (rules[index].type == EntityType::Goal) {
            text += fmt::format("  To {}: {}.\n", titleOf(rules.idOf(index), rules[index].type),
                                describe(blocker, proof));
        }
    }
    return text;
}

std::string softLockText(const Proof& proof, const Map& map) {
    if (proof.softLock) {
        return fmt::format("A soft lock after {}: {}.\n{}", lengthOf(*proof.softLock), storyOfSoftLock(proof),
                           eventLines(*proof.softLock, *proof.graph, map));
    }
    if (proof.hasSoftLock) {
        return "It has a soft lock, but the world is too large to show the way there.\n";
    }
    if (!proof.isComplete) {
        return "Unproved: there are too many states of play to follow.\n";
    }
    return proof.canBeFinished ? "No soft lock: a goal can be reached after every play.\n" : "";
}

} // namespace

std::string proofReportJson(const Proof& proof, std::span<const Finding> assumptions) {
    const DungeonRules& rules = proof.graph->rules();
    return jsonObject(
               {{"proved", proof.isComplete && assumptions.empty() ? "true" : "false"},
                {"assumptions",
                 jsonListOf(assumptions, [](const Finding& finding) { return jsonQuoted(finding.message); })},
                {"can_be_finished", answerJson(proof.canBeFinished, proof.isFinishingSettled())},
                {"has_soft_lock", answerJson(proof.hasSoftLock, proof.isComplete)},
                {"steps", stepsJson(proof.solution)},
                {"soft_lock_steps", stepsJson(proof.softLock)},
                {"unreachable",
                 jsonLineOf(proof.unreachable,
                            [&](const auto& entry) { return jsonQuoted(rules.idOf(entry.first).name()); })},
                {"solution", playJson(proof.solution, *proof.graph)},
                {"soft_lock", playJson(proof.softLock, *proof.graph)}}) +
           '\n';
}

std::string blockedStartReportJson() {
    return jsonObject({{"proved", "true"},
                       {"assumptions", "[]"},
                       {"can_be_finished", "false"},
                       {"has_soft_lock", "false"},
                       {"steps", "null"},
                       {"soft_lock_steps", "null"},
                       {"unreachable", "null"},
                       {"solution", "null"},
                       {"soft_lock", "null"}}) +
           '\n';
}

std::string proofReportText(const Proof& proof, const Map& map, std::span<const Finding> assumptions) {
    std::string text = assumptions.empty()
                           ? ""
                           : "Not proved. The answer below holds only if these warnings are harmless:\n";
    for (const Finding& finding : assumptions) {
        text += fmt::format("  {} [{}]\n", finding.message, toString(finding.code));
    }
    return text + solutionText(proof, map) + softLockText(proof, map);
}

} // namespace mapkiln
