#include "bake/base/wording.h"
#include "bake/checks/assumptions.h"
#include "bake/checks/check_list.h"
#include "bake/checks/warps.h"
#include "bake/proof/story.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::string openingTitleOf(const EntityId& id, const Entity& entity) {
    return 'T' + titleOf(id, entity.type).substr(1);
}

/// An FNV-1a hash of all that a proof depends on. It is saved, so it must be the same on every machine.
std::string digestOfPlay(const Map& map) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](int value) { hash = (hash ^ static_cast<std::uint32_t>(value)) * 0x100000001B3; };
    const auto addCell = [&](Cell cell) { add(map.geometry().number(cell)); };
    const auto addText = [&](const std::string& text) {
        for (const char character : text) {
            add(static_cast<unsigned char>(character));
        }
    };
    for (const auto& [id, start] : numbered(map.entities, EntityType::Start)) {
        addCell(start.cell());
    }
    if (map.geometry().hasDiagonals) {
        add(-1);
    }
    for (const Cell cell : map.geometry().cells()) {
        for (const Compass direction : kCompassOrder) {
            add(map.terrain.stepFrom(cell, direction) ? 1 : 0);
        }
    }
    for (const auto& [id, entity] : named(map.entities)) {
        if (entity.info().affectsPlay) {
            addText(toString(entity));
            std::ranges::for_each(entity.cells, addCell);
        }
    }
    if (const SaveAndQuit& saving = map.settings.saveAndQuit; saving.isAllowed) {
        addText(fmt::format("quit {}", fmt::join(saving.resets, "\n")));
    }
    return fmt::format("{:016x}", hash);
}

} // namespace

void checkEntityBlocked(const CheckContext& context, Report& report) {
    const Map& map = context.map;
    for (const auto& [id, entity] : map.entities) {
        std::vector<Cell> walls;
        std::ranges::copy_if(entity.cells, std::back_inserter(walls),
                             [&](Cell cell) { return map.terrain[cell] == Tile::Wall; });
        if (entity.info().affectsPlay && !walls.empty() && !entity.isAnywhere() &&
            !isUnusableWarp(entity, map.terrain)) {
            report
                .add(Severity::Error,
                     fmt::format("{} is on a wall at {}: nobody can step there.", openingTitleOf(id, entity),
                                 map.nameOf(walls.front())),
                     walls)
                .entities = {id};
        }
        reportBlockedEnd(id, entity, context, report);
    }
}

void checkUnreachable(const CheckContext& context, Report& report) {
    const Proof* proof = context.reach.proof();
    if (proof == nullptr) {
        return;
    }
    const DungeonRules& rules = proof->graph->rules();
    const bool isStartInDoubt = needsStart(context.map, context.reach);
    std::map<std::optional<EntityIndex>, std::string> reasons;
    // The first in a region is the headline for the rest.
    for (const EntityType type : {EntityType::Goal, EntityType::Item, EntityType::Marker}) {
        for (const auto& [index, blocker] : proof->unreachable) {
            const Entity& entity = rules[index];
            if (entity.type != type || (isStartInDoubt && !blocker.barrier)) {
                continue;
            }
            if (!reasons.contains(blocker.barrier)) {
                reasons[blocker.barrier] = describe(blocker, *proof);
            }
            report
                .add(Severity::Error,
                     fmt::format("{} at {} cannot be reached: {}.", openingTitleOf(rules.idOf(index), entity),
                                 context.map.nameOf(entity.cells.front()), reasons[blocker.barrier]),
                     entity.cells)
                .entities = {rules.idOf(index)};
        }
    }
}

void checkSoftLock(const CheckContext& context, Report& report) {
    const Proof* proof = context.reach.proof();
    if (proof == nullptr || !proof->hasSoftLock) {
        return;
    }
    if (!proof->softLock) {
        report.add(Severity::Error,
                   "Some play leads to where no goal can be reached any more. The world is too large to show "
                   "one here; `mapkiln solve` searches for longer.",
                   {proof->graph->startCell()});
        return;
    }
    const PlayRecord record = recordOf(*proof->softLock, *proof->graph);
    Finding& finding = report.add(
        Severity::Error,
        fmt::format("A player can be stuck at {} after {}: {}.", context.map.nameOf(record.cells.back()),
                    counted(proof->softLock->steps.size(), "step"), storyOfSoftLock(*proof)),
        {record.cells.back()});
    finding.way = record.cells;
    std::set<EntityIndex> mentioned;
    const auto mention = [&](EntityIndex index) {
        if (mentioned.insert(index).second) {
            finding.entities.push_back(proof->graph->rules().idOf(index));
        }
    };
    for (const PlayEvent& event : record.events) {
        if (event.entity) {
            mention(*event.entity);
        }
    }
    if (proof->softLockBlocker && proof->softLockBlocker->barrier) {
        mention(*proof->softLockBlocker->barrier);
    }
}

void checkUnproved(const CheckContext& context, Report& report) {
    const Proof* proof = context.reach.proof();
    if (proof != nullptr && !proof->isComplete) {
        report
            .add(Severity::Warning,
                 fmt::format(
                     "There are too many states of play to follow: {}what is counted as reachable may "
                     "not be.",
                     proof->hasGoal && !proof->hasSoftLock ? "a soft lock is not ruled out, and " : ""),
                 {proof->graph->startCell()})
            .mapDigest = digestOfPlay(context.map);
    }
}

} // namespace mapkiln
