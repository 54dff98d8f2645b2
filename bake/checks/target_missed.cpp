#include "bake/checks/check_list.h"
#include "bake/figures/judgement.h"

#include <fmt/format.h>

namespace mapkiln {

void checkTargetMissed(const CheckContext& context, Report& report) {
    std::vector<Judgement> judgements = judgeExactTargets(context.map);
    // A played target that cannot apply is known to be missed without a game.
    for (const Target& target : context.map.settings.design.targets) {
        if (target.info().isPlayed() && whyInapplicable(target, context.map)) {
            judgements.push_back({.target = target, .obstacle = whyInapplicable(target, context.map)});
        }
    }
    for (const Judgement& judgement : judgements) {
        if (judgement.state == TargetState::Met) {
            continue;
        }
        std::vector<Cell> cells;
        for (const Judgement::Reading& reading : judgement.readings) {
            if (reading.cell) {
                cells.push_back(*reading.cell);
            }
        }
        report
            .add(Severity::Warning,
                 fmt::format("A target is missed. {}; but {}.", toString(judgement.target),
                             readingsInWords(judgement)),
                 cells.empty() ? std::vector{context.map.firstStart()} : cells)
            .target = judgement.target;
    }
}

} // namespace mapkiln
