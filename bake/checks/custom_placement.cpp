#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/map/patch.h"

#include <fmt/format.h>

namespace mapkiln {

void checkCustomPlacement(const CheckContext& context, Report& report) {
    if (!context.map.profile.compilesInPlacements) {
        return;
    }
    const Patch moved = Patch::between(stockEntities(context.map.profile), context.map.entities);
    std::vector<Cell> cells;
    std::vector<std::string> changed;
    for (const EntityKind kind : kEntityKinds) {
        const std::size_t earlier = cells.size();
        for (const EntityChange& change : moved.entities) {
            if (change.id.kind == kind && change.after) {
                cells.push_back(change.after->cell);
            }
        }
        if (cells.size() > earlier) {
            changed.push_back(counted(cells.size() - earlier, traitsOf(kind).name));
        }
    }
    for (const Tunable& tunable : kTunables) {
        if (context.map.settings.tunables.*tunable.field != Tunables{}.*tunable.field) {
            changed.emplace_back(tunable.name);
        }
    }
    if (!changed.empty()) {
        report.add(
            Severity::Warning,
            fmt::format("Changed from the stock setup: {}. The stock setup is compiled into the game, which "
                        "ignores these changes unless it calls the function in the baked placements file.",
                        fmt::join(changed, ", ")),
            cells);
    }
}

} // namespace mapkiln
