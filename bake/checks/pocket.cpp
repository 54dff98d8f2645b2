#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"
#include "bake/checks/warps.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace mapkiln {

namespace {

/// Nobody gets past the first row of a wide warp or goal, and that is no fault. A warp that leads nowhere has
/// a finding of its own.
bool isBackOfUsedEntity(std::span<const Cell> cells, const Proof& proof) {
    const DungeonRules& rules = proof.graph->rules();
    std::optional<EntityIndex> last;
    return std::ranges::all_of(cells, [&](Cell cell) {
        const std::optional<EntityIndex> goal = rules.at(cell).goal;
        const std::optional<EntityIndex> entity = goal ? goal : rules.passageAt(cell, EntityType::Warp);
        if (!entity || std::exchange(last, entity) == entity) {
            return entity.has_value();
        }
        const Entity& used = rules[*entity];
        return used.isBroken() || (used.to() && proof.graph->terrain().isWall(*used.to())) ||
               std::ranges::any_of(used.cells, [&](Cell own) { return proof.reaches(own); });
    });
}

/// A shape that touches a cell's centre blocks all four of its steps. Nobody was meant to stand there.
bool isUnderFence(std::span<const Cell> cells, const Terrain& terrain) {
    return cells.size() == 1 && std::ranges::none_of(kCompassOrder, [&](Compass side) {
               return terrain.mayCross(cells.front(), side);
           });
}

/// In a game of many maps, a sentence for each pocket that is more than scenery, on what lies in it.
std::map<Regions::Id, std::string> contentsOfPockets(const Map& map, const Reach& reach) {
    std::map<Regions::Id, std::string> sentences;
    if (map.settings.packing.levels().size() < 2) {
        return sentences;
    }
    const auto isNewPocket = [&](Cell cell) {
        return map.terrain[cell] == Tile::Open && !reach.contains(cell) &&
               !sentences.contains(reach.regions().at(cell));
    };
    for (const auto& [id, entity] : named(map.entities)) {
        for (const Cell cell : entity.cells) {
            if (entity.info().affectsPlay && !entity.isAnywhere() && isNewPocket(cell)) {
                sentences[reach.regions().at(cell)] =
                    fmt::format(" It holds {}.", placedTitleOf(id, entity, map));
            }
        }
    }
    for (const auto& [id, entity] : named(map.entities)) {
        if (const std::optional<Cell> end = entity.to(); end && isNewPocket(*end)) {
            sentences[reach.regions().at(*end)] =
                fmt::format(" It holds the end of {}.", placedTitleOf(id, entity, map));
        }
    }
    return sentences;
}

} // namespace

void checkPocket(const CheckContext& context, Report& report) {
    const Regions& regions = context.reach.regions();
    const bool isStartInDoubt = needsStart(context.map, context.reach);
    const bool hasSeveralStarts =
        context.map.profile.player == Player::Walker && context.map.entities.contains(startId(1));
    const std::map<Regions::Id, std::string> contents = contentsOfPockets(context.map, context.reach);
    for (int index = 0; index < regions.count(); ++index) {
        if (const Regions::Id region{index}; region != context.reach.reachable()) {
            const std::vector<Cell> cells = regions.cellsOf(region);
            if (isUnderFence(cells, context.map.terrain) ||
                (context.reach.proof() != nullptr && isBackOfUsedEntity(cells, *context.reach.proof()))) {
                continue;
            }
            const std::string size = counted(cells.size(), "open cell");
            const std::string place = context.map.nameOf(cells.front());
            report.add(
                Severity::Warning,
                isStartInDoubt
                    ? fmt::format("An area of {} at {} is separate from the guessed start's.", size, place)
                    : fmt::format("A pocket of {} at {} cannot be reached: no route leads there from {}.{}",
                                  size, place, hasSeveralStarts ? "a start" : "start 0",
                                  contents.contains(region) ? contents.at(region) : ""),
                cells);
        }
    }
}

} // namespace mapkiln
