#include "bake/checks/warps.h"

#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/checks/level_reach.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// The warps that have no cell to stand on are not entities.
void reportStrayWarps(Unread::Kind kind, Severity severity, const Map& map, Report& report) {
    for (const Unread& stray : map.settings.unread) {
        if (stray.kind == kind) {
            report.add(severity, stray.what + '.', stray.cells);
        }
    }
}

} // namespace

std::string placedTitleOf(const EntityId& id, const Entity& entity, const Map& map) {
    const PackedLevel* level = map.settings.packing.levelAt(entity.cell());
    const std::string prefix = level != nullptr ? level->name() + ':' : "";
    const std::string title =
        titleOf(id.name().substr(id.name().starts_with(prefix) ? prefix.size() : 0), entity.type);
    return entity.isAnywhere() && level != nullptr
               ? fmt::format("{} in {}", title, level->name())
               : fmt::format("{} at {}", title, map.nameOf(entity.cell()));
}

bool isUnusableWarp(const Entity& entity, const Terrain& terrain) {
    return entity.type == EntityType::Warp && !entity.isAnywhere() &&
           std::ranges::all_of(entity.cells, [&](Cell cell) { return terrain[cell] == Tile::Wall; });
}

void reportBlockedEnd(const EntityId& id, const Entity& warp, const CheckContext& context, Report& report) {
    const Map& map = context.map;
    const std::optional<Cell> end = warp.to();
    if (!end || map.terrain[*end] == Tile::Open) {
        return;
    }
    const std::optional<Cell> floor = nearestFloorTo(*end, map, context.reach);
    Finding& finding =
        report.add(Severity::Error,
                   fmt::format("{} ends in a wall at {}: nobody can use it.{}",
                               capitalised(placedTitleOf(id, warp, map)), map.nameOf(*end),
                               floor ? fmt::format(" The nearest floor is {}.", map.nameOf(*floor)) : ""),
                   {*end});
    finding.entities = {id};
    finding.origin = warp.cell();
}

void checkWarpBroken(const CheckContext& context, Report& report) {
    for (const auto& [id, warp] : named(context.map.entities)) {
        if (warp.isBroken()) {
            report
                .add(Severity::Error,
                     fmt::format("{} {}.", capitalised(placedTitleOf(id, warp, context.map)),
                                 valueText(warp[kBrokenField])),
                     warp.isAnywhere() ? std::vector{warp.cell()} : warp.cells)
                .entities = {id};
        }
    }
    reportStrayWarps(Unread::Kind::BrokenWarp, Severity::Error, context.map, report);
}

void checkWarpUnusable(const CheckContext& context, Report& report) {
    for (const auto& [id, warp] : named(context.map.entities)) {
        if (isUnusableWarp(warp, context.map.terrain)) {
            report
                .add(Severity::Warning,
                     fmt::format("{} is wholly in a wall: nobody can step on it.",
                                 capitalised(placedTitleOf(id, warp, context.map))),
                     warp.cells)
                .entities = {id};
        }
    }
    reportStrayWarps(Unread::Kind::UnusableWarp, Severity::Warning, context.map, report);
}

} // namespace mapkiln
