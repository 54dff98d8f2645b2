#include "bake/checks/target_missed.h"

#include "bake/base/cell_sort.h"
#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

Finding missedTarget(const Judgement& judgement, const Map& map) {
    std::vector<Cell> cells;
    for (const Judgement::Reading& reading : judgement.readings) {
        if (reading.cell) {
            cells.push_back(*reading.cell);
        }
    }
    sortAndDeduplicate(cells);
    Finding finding{FindingCode::TargetMissed, Severity::Warning,
                    fmt::format("A target is missed. {}; but {}.", toString(judgement.target),
                                readingsInWords(judgement)),
                    cells.empty() ? std::vector{map.firstStart()} : cells};
    finding.target = judgement.target;
    return finding;
}

void checkTargetMissed(const CheckContext& context, Report& report) {
    std::vector<Judgement> judgements = judgeExactTargets(context.map);
    // A played target that cannot apply is known to be missed without a game.
    for (const Target& target : context.map.settings.design.targets) {
        if (target.info().isPlayed() && whyInapplicable(target, context.map)) {
            judgements.push_back({.target = target, .obstacle = whyInapplicable(target, context.map)});
        }
    }
    for (const Judgement& judgement : judgements) {
        if (judgement.state != TargetState::Met) {
            const Finding missed = missedTarget(judgement, context.map);
            report.add(missed.severity, missed.message, missed.cells).target = missed.target;
        }
    }
}

} // namespace mapkiln
