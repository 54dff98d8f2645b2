#include "bake/base/wording.h"
#include "bake/derived/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

void checkCustomPlacement(const Survey& survey, Report& report) {
    if (!survey.map.profile.isTankCombat) {
        return;
    }
    const Setup& ours = survey.map.setup;
    const Setup stock = stockSetup(survey.map.profile);
    std::vector<Cell> cells;
    std::vector<std::string> changed;
    for (std::size_t tank = 0; tank < stock.starts.size(); ++tank) {
        if (ours.starts[tank] != stock.starts[tank]) {
            cells.push_back(ours.starts[tank].cell);
        }
    }
    const std::size_t movedStarts = cells.size();
    if (movedStarts > 0) {
        changed.push_back(counted(movedStarts, "start"));
    }
    for (std::size_t nest = 0; nest < stock.nests.size(); ++nest) {
        if (ours.nests[nest] != stock.nests[nest]) {
            cells.push_back(ours.nests[nest]);
        }
    }
    if (cells.size() > movedStarts) {
        changed.push_back(counted(cells.size() - movedStarts, "nest"));
    }
    for (const Tunable& tunable : kTunables) {
        if (ours.tunables.*tunable.field != stock.tunables.*tunable.field) {
            changed.emplace_back(tunable.name);
        }
    }
    if (!changed.empty()) {
        report.add(
            Severity::Warning,
            fmt::format("Changed from the stock setup: {}. The game compiles its own in, and would ignore "
                        "these until it calls the function that the placements bake gives.",
                        fmt::join(changed, ", ")),
            cells);
    }
}

} // namespace mapkiln
