#include "bake/checks/map_unreached.h"

#include "bake/base/union_find.h"
#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"
#include "bake/checks/level_reach.h"
#include "bake/checks/warps.h"

#include <fmt/format.h>

namespace mapkiln {

UnreachedLevels::UnreachedLevels(const Map& map, Levels unreached)
    : map_(map), unreached_(std::move(unreached)) {
    const Packing& packing = map.settings.packing;
    const auto indexOf = [&](const PackedLevel* level) {
        return static_cast<int>(level - packing.levels().data());
    };
    UnionFind joined(packing.levels().size());
    for (const auto& entry : named(map.entities)) {
        const std::optional<Cell> end = unreached_.empty() ? std::nullopt : entry.second.to();
        const PackedLevel* into = end ? packing.levelAt(*end) : nullptr;
        if (into == nullptr || !unreached_.contains(into) || into->area.contains(entry.second.cell())) {
            continue;
        }
        warpsInto_.emplace(into, &entry);
        if (const PackedLevel* from = packing.levelAt(entry.second.cell());
            from != nullptr && unreached_.contains(from)) {
            joined.join(indexOf(from), indexOf(into));
        }
    }
    for (const PackedLevel& level : packing.levels()) {
        groups_.push_back(joined.rootOf(indexOf(&level)));
    }
}

const PackedLevel* UnreachedLevels::groupOf(const PackedLevel* level) const {
    const PackedLevel* first = map_.settings.packing.levels().data();
    return level != nullptr ? first + groups_[level - first] : nullptr;
}

std::string UnreachedLevels::whyUnreached(const Levels& levels) const {
    const PackedLevel* unreachedOrigin = nullptr;
    for (const PackedLevel* level : levels) {
        for (auto [entry, end] = warpsInto_.equal_range(level); entry != end; ++entry) {
            const auto& [id, warp] = *entry->second;
            const PackedLevel* from = map_.settings.packing.levelAt(warp.cell());
            if (!unreached_.contains(from)) {
                return fmt::format("{} leads to {}, but {}", placedTitleOf(id, warp, map_),
                                   levels.size() == 1 ? "it" : level->name(),
                                   map_.terrain.isWall(*warp.to()) ? "ends in a wall"
                                                                   : "no player gets to that warp");
            }
            unreachedOrigin = unreachedOrigin == nullptr && !levels.contains(from) ? from : unreachedOrigin;
        }
    }
    if (unreachedOrigin != nullptr) {
        return fmt::format("only maps that are never reached lead there, such as {}",
                           unreachedOrigin->name());
    }
    return levels.size() == 1 ? "no warp leads there" : "no warp leads to them from any other map";
}

/// A finding's one cell is its level's corner, so that it stays accepted while the level is edited.
void checkMapUnreached(const CheckContext& context, Report& report) {
    const Map& map = context.map;
    const std::span<const PackedLevel> levels = map.settings.packing.levels();
    if (levels.size() < 2 || needsStart(map, context.reach)) {
        return;
    }
    const std::vector<LevelReach> counts = reachOfLevels(map.settings.packing, map.terrain, context.reach);
    UnreachedLevels::Levels unreached;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (counts[index].reachableCells == 0) {
            unreached.insert(&levels[index]);
        }
    }
    const UnreachedLevels reasons(map, unreached);
    for (const PackedLevel* level : unreached) {
        report.add(Severity::Warning,
                   fmt::format("The map {}, with {}, is never reached: {}.", level->name(),
                               counted(counts[level - levels.data()].openCells, "open cell"),
                               reasons.whyUnreached({level})),
                   {level->area.origin});
    }
}

} // namespace mapkiln
