#include "bake/checks/check_list.h"
#include "bake/world/absent_levels.h"

#include <fmt/core.h>

namespace mapkiln {

void checkLevelAbsent(const CheckContext& context, Report& report) {
    for (const AbsentLevel& level : absentLevelsOf(context.map)) {
        report.add(Severity::Warning,
                   fmt::format(
                       "{} {}, so these are kept but not checked: {}. mapkiln levels moves or discards them.",
                       level.id.label(),
                       level.isPresent ? "no longer has room for all that is held for it"
                                       : "is not among the sources",
                       level.contents),
                   {});
    }
}

} // namespace mapkiln
