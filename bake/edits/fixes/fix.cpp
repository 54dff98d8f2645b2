#include "bake/edits/fixes/fix.h"

#include "bake/checks/assumptions.h"
#include "bake/edits/design/repeat.h"
#include "bake/edits/fixes/dungeon_guard.h"
#include "bake/edits/fixes/fix_list.h"
#include "bake/map/copies.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

bool changesProtectedCell(const Patch& patch, const OptionalLayer& protection) {
    return std::ranges::any_of(patch.walls(),
                               [&](const CellChange& change) { return protection[change.cell] != 0; });
}

/// Repeats the fix in its copies. Returns an empty patch in place of one that changes a protected cell.
Patch planUnlessProtected(const Fix& fix, const FixContext& context) {
    context.progress.throwIfCancelled();
    if (fix.code != context.finding.code) {
        return {};
    }
    const Map& map = context.baked.map();
    const OptionalLayer protection = withCopiesSet(context.protection, map);
    const Patch patch =
        repeated(map, fix.plan({context.baked, context.finding, protection, context.progress}))
            .value_or(Patch{});
    return changesProtectedCell(patch, protection) ? Patch{} : patch;
}

std::vector<ProposedFix> choicesUnlessProtected(const Fix& fix, const FixContext& context) {
    std::vector<ProposedFix> choices =
        fix.code == context.finding.code ? fix.planChoices(context) : std::vector<ProposedFix>{};
    std::erase_if(choices, [&](const ProposedFix& choice) {
        return choice.patch.empty() || changesProtectedCell(choice.patch, context.protection);
    });
    return choices;
}

OptionalLayer protectionFromFixes(const Map& map) {
    return map.settings.link ? protectionWithGaps(map, map.settings.packing) : map.protection;
}

/// Protects the surroundings of a carve, so that the next is somewhere else and not merely beside it.
void ruleOut(const Patch& carve, const Finding& finding, const Geometry& geometry,
             OptionalLayer& protection) {
    constexpr int kRadius = 4;
    for (const CellChange& change : carve.walls()) {
        for (const Cell raw : CellRect::around(change.cell, kRadius)) {
            const std::optional<Cell> cell = geometry.locate(raw);
            if (cell && !std::binary_search(finding.cells.begin(), finding.cells.end(), *cell)) {
                protection.set(*cell, 1, geometry.worldSize());
            }
        }
    }
}

/// In a dungeon, a carve that would lead round a passage is tried again somewhere else.
Patch planWithin(const Fix& fix, const FixContext& context) {
    constexpr int kMaxTries = 8;
    const Map& map = context.baked.map();
    if (!affectsPlay(map.entities)) {
        return planUnlessProtected(fix, context);
    }
    OptionalLayer protection = protectionAroundEntities(map, context.protection);
    for (int tries = fix.carves ? kMaxTries : 1; tries > 0; --tries) {
        Patch patch =
            planUnlessProtected(fix, {context.baked, context.finding, protection, context.progress});
        if (keepsPassagesInForce(map, patch)) {
            return patch;
        }
        ruleOut(patch, context.finding, map.geometry(), protection);
    }
    return {};
}

/// The fix in its best place, and then in the next best.
std::vector<Patch> planPlaces(const Fix& fix, const Baker& baked, const Finding& finding,
                              const Progress& progress, int alternatives) {
    const Map& map = baked.map();
    OptionalLayer protection = protectionFromFixes(map);
    std::vector<Patch> patches;
    for (int place = 0; place <= alternatives; ++place) {
        Patch patch = planWithin(fix, {baked, finding, protection, progress});
        if (patch.empty()) {
            break;
        }
        if (place < alternatives) {
            ruleOut(patch, finding, map.geometry(), protection);
        }
        patches.push_back(std::move(patch));
    }
    return patches;
}

} // namespace

OptionalLayer protectionWithGaps(const Map& map, const Packing& packing) {
    Grid<bool> isCovered(map.geometry().worldSize());
    for (const PackedLevel& part : packing.levels()) {
        for (const Cell cell : part.area.within(isCovered.cells())) {
            isCovered[cell] = true;
        }
    }
    OptionalLayer protection = map.protection;
    for (const Cell cell : isCovered.cells()) {
        if (!isCovered[cell]) {
            protection.set(cell, 1, isCovered.size());
        }
    }
    return protection;
}

std::vector<ProposedFix> proposeFixes(const Baker& baked, const Finding& finding, const Progress& progress,
                                      int alternatives) {
    // Which area is to be joined to which, or filled in, depends on where the start really is.
    if (finding.code == FindingCode::Pocket && needsStart(baked.map(), baked.reach())) {
        return {};
    }
    std::vector<Fix> ways;
    std::ranges::copy_if(allFixes(), std::back_inserter(ways),
                         [&](const Fix& fix) { return fix.code == finding.code; });
    if (!ways.empty() && ways.front().planChoices != nullptr) {
        return choicesUnlessProtected(ways.front(),
                                      {baked, finding, protectionFromFixes(baked.map()), progress});
    }
    // On a small map, starting a thread costs more than it saves.
    constexpr int kMinCellsForThreads = 1 << 16;
    const int threads = baked.map().geometry().worldSize().area() < kMinCellsForThreads ? 1 : coreCount();
    std::vector<std::vector<Patch>> patches(ways.size());
    parallelFor(ways.size(), std::min(threads, static_cast<int>(ways.size())), [&](std::size_t way) {
        patches[way] = planPlaces(ways[way], baked, finding, progress, ways[way].carves ? alternatives : 0);
    });

    std::vector<ProposedFix> fixes;
    for (std::size_t way = 0; way < ways.size(); ++way) {
        for (bool isAlternative = false; Patch & patch : patches[way]) {
            if (std::ranges::find(fixes, patch, &ProposedFix::patch) != fixes.end()) {
                break;
            }
            fixes.push_back(
                {std::string(ways[way].title), std::move(patch), std::exchange(isAlternative, true)});
        }
    }
    return fixes;
}

std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options,
                                  int alternatives) {
    std::vector<PlannedFix> fixes;
    for (ProposedFix& fix : proposeFixes(baked, finding, options.progress, alternatives)) {
        Baker trial = baked;
        trial.apply(fix.patch, options);
        fixes.push_back(
            {std::move(fix), countFindings(trial.findings()), trial.tables().awaitedGraph() != nullptr});
    }
    return fixes;
}

Patch narrowOpenings(const Baker& baked, const Finding& edgeCap, const Progress& progress) {
    return planWithin({FindingCode::EdgeCap, {}, narrowMarkedOpenings},
                      {baked, edgeCap, protectionFromFixes(baked.map()), progress});
}

bool needsProtectedCells(const Baker& baked, const Finding& finding, const Progress& progress) {
    const OptionalLayer none;
    return !baked.map().protection.empty() &&
           std::any_of(allFixes().begin(), allFixes().end(), [&](const Fix& fix) {
               const FixContext context{baked, finding, none, progress};
               return fix.planChoices != nullptr ? !choicesUnlessProtected(fix, context).empty()
                                                 : !planWithin(fix, context).empty();
           });
}

std::string describeWithCost(const Patch& patch, const Map& map) {
    const int cost = map.geometry().hasScreens() ? edgePointChange(map.terrain, patch) : 0;
    return cost == 0 ? toString(patch) : fmt::format("{}, {:+} edge points", toString(patch), cost);
}

Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted) {
    const AcceptedWarning entry = acceptanceOf(warning);
    Settings after = settings;
    std::erase(after.accepted, entry);
    if (accepted) {
        after.accepted.push_back(entry);
    }
    return Patch::between(settings, after);
}

} // namespace mapkiln
