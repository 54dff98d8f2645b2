#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"
#include "bake/checks/level_reach.h"
#include "bake/checks/warps.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// For each level, the first warp that leads there from another.
std::map<const PackedLevel*, const Entities::value_type*> warpsIntoLevels(const Map& map) {
    std::map<const PackedLevel*, const Entities::value_type*> warps;
    for (const auto& entry : named(map.entities)) {
        const std::optional<Cell> end = entry.second.to();
        if (const PackedLevel* level = end ? map.settings.packing.levelAt(*end) : nullptr;
            level != nullptr && !level->area.contains(entry.second.cell())) {
            warps.emplace(level, &entry);
        }
    }
    return warps;
}

} // namespace

/// A finding's one cell is its level's corner, so that it stays accepted while the level is edited.
void checkMapUnreached(const CheckContext& context, Report& report) {
    const Map& map = context.map;
    const std::span<const PackedLevel> levels = map.settings.packing.levels();
    if (levels.size() < 2 || needsStart(map, context.reach)) {
        return;
    }
    const std::vector<LevelReach> counts = reachOfLevels(map.settings.packing, map.terrain, context.reach);
    const auto warps = warpsIntoLevels(map);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (counts[index].reachableCells > 0) {
            continue;
        }
        const auto warp = warps.find(&levels[index]);
        const std::string why =
            warp == warps.end() ? "no warp leads there"
                                : fmt::format("{} leads there, but no play gets through it",
                                              placedTitleOf(warp->second->first, warp->second->second, map));
        report.add(Severity::Warning,
                   fmt::format("The map {}, with {}, is never reached: {}.", levels[index].name(),
                               counted(counts[index].openCells, "open cell"), why),
                   {levels[index].area.origin});
    }
}

} // namespace mapkiln
