#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/map/wiring.h"

#include <fmt/format.h>

namespace mapkiln {

/// A misspelt name is never on, so a gate with `not` before the name would stand open and pass the proof.
void checkUnknownName(const CheckContext& context, Report& report) {
    const Map& map = context.map;
    const std::set<std::string> provided = namesProvidedBy(map.entities);
    for (const auto& [id, entity] : named(map.entities)) {
        std::vector<std::string> unknown =
            entity.type == EntityType::Gate ? namesAskedBy(entity) : std::vector<std::string>{};
        std::erase_if(unknown, [&](const std::string& name) { return provided.contains(name); });
        if (!unknown.empty()) {
            report
                .add(Severity::Warning,
                     fmt::format(R"({} at {} asks about "{}", which no item gives and no switch turns on.)",
                                 capitalised(titleOf(id, entity.type)), map.nameOf(entity.cell()),
                                 fmt::join(unknown, R"(" and ")")),
                     entity.cells)
                .entities = {id};
        }
    }
    const std::set<std::string> flags = flagsIn(map.entities);
    std::vector<std::string> unknown;
    std::ranges::set_difference(map.settings.saveAndQuit.resets, flags, std::back_inserter(unknown));
    if (!unknown.empty()) {
        report.add(Severity::Warning,
                   fmt::format(R"(Saving and quitting resets "{}", which no switch changes.)",
                               fmt::join(unknown, R"(" and ")")),
                   {map.firstStart()});
    }
}

} // namespace mapkiln
