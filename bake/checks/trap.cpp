#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"
#include "bake/checks/warps.h"
#include "bake/proof/dead_ends.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

void reportTrap(std::span<const DeadEnd::Entrance> entrances, const DeadEnd& trap,
                const CheckContext& context, Report& report) {
    const Map& map = context.map;
    const DungeonRules& rules = context.reach.proof()->graph->rules();
    std::vector<Cell> cells;
    std::vector<EntityId> entities;
    for (const auto& [from, end, entity] : entrances) {
        cells.push_back(from);
        if (entity && std::ranges::count(entities, rules.idOf(*entity)) == 0) {
            entities.push_back(rules.idOf(*entity));
        }
    }
    const DeadEnd::Entrance& first = entrances.front();
    const std::string how =
        first.entity ? "takes " + placedTitleOf(rules.idOf(*first.entity), rules[*first.entity], map)
                     : "steps from " + map.nameOf(first.from);
    const std::string hint =
        trap.deadWarp ? fmt::format(" The way back may be {}, which leads nowhere.",
                                    placedTitleOf(rules.idOf(*trap.deadWarp), rules[*trap.deadWarp], map))
                      : "";
    Finding& finding =
        report.add(Severity::Warning,
                   fmt::format("A player who {} is trapped: from {}, no way leads back to a "
                               "start or a way out. The trap has {}.{}",
                               how, map.nameOf(first.end), counted(trap.cellCount, "cell"), hint),
                   std::move(cells));
    finding.entities = std::move(entities);
}

} // namespace

/// There is one finding for each trap and each level that leads into it. With a goal, a trap is a soft lock.
void checkTrap(const CheckContext& context, Report& report) {
    const Proof* proof = context.reach.proof();
    if (proof == nullptr || proof->hasGoal || needsStart(context.map, context.reach)) {
        return;
    }
    for (const DeadEnd& trap : deadEndsOf(*proof)) {
        std::map<const PackedLevel*, std::vector<DeadEnd::Entrance>> byLevel;
        for (const DeadEnd::Entrance& entrance : trap.entrances) {
            byLevel[context.map.settings.packing.levelAt(entrance.from)].push_back(entrance);
        }
        for (const auto& [level, entrances] : byLevel) {
            reportTrap(entrances, trap, context, report);
        }
    }
}

} // namespace mapkiln
