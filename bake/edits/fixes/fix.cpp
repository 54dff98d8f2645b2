#include "bake/edits/fixes/fix.h"

#include "bake/edits/fixes/dungeon_guard.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// Returns an empty patch in place of one that changes a protected cell.
Patch planUnlessProtected(const Fix& fix, const FixContext& context) {
    context.progress.throwIfCancelled();
    const Patch patch = fix.code == context.finding.code ? fix.plan(context) : Patch{};
    const auto isProtected = [&](const CellChange& change) { return context.protection[change.cell] != 0; };
    return std::any_of(patch.walls().begin(), patch.walls().end(), isProtected) ? Patch{} : patch;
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

/// In a dungeon, a carve that would lead round a gate is tried again somewhere else.
Patch planWithin(const Fix& fix, const FixContext& context) {
    constexpr int kMaxTries = 8;
    const Map& map = context.baked.map();
    if (!affectsPlay(map.dungeon)) {
        return planUnlessProtected(fix, context);
    }
    OptionalLayer protection = protectionAroundEntities(map, context.protection);
    for (int tries = fix.carves ? kMaxTries : 1; tries > 0; --tries) {
        Patch patch =
            planUnlessProtected(fix, {context.baked, context.finding, protection, context.progress});
        if (keepsGatesInForce(map, patch)) {
            return patch;
        }
        ruleOut(patch, context.finding, map.geometry(), protection);
    }
    return {};
}

} // namespace

OptionalLayer protectionWithGaps(const Map& map, const SourceLayout& layout) {
    Grid<bool> isCovered(map.geometry().worldSize());
    for (const SourcePart& part : layout.parts) {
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

std::vector<PlannedFix> planFixes(const Baker& baked, const Finding& finding, const BakeOptions& options,
                                  int alternatives) {
    std::vector<PlannedFix> fixes;
    for (const Fix& fix : allFixes()) {
        if (fix.code != finding.code) {
            continue;
        }
        const Map& map = baked.map();
        OptionalLayer protection =
            map.settings.link ? protectionWithGaps(map, map.settings.layout) : map.protection;
        for (int place = 0; place <= (fix.carves ? alternatives : 0); ++place) {
            Patch patch = planWithin(fix, {baked, finding, protection, options.progress});
            if (patch.empty() || std::any_of(fixes.begin(), fixes.end(),
                                             [&](const PlannedFix& other) { return other.patch == patch; })) {
                break;
            }
            if (fix.carves && place < alternatives) {
                ruleOut(patch, finding, baked.map().geometry(), protection);
            }
            Baker trial = baked;
            trial.apply(patch, options);
            fixes.push_back({fix.title, std::move(patch), countFindings(trial.findings()),
                             trial.tables().awaitedGraph() != nullptr, place > 0});
        }
    }
    return fixes;
}

bool needsProtectedCells(const Baker& baked, const Finding& finding, const Progress& progress) {
    const OptionalLayer none;
    return !baked.map().protection.empty() &&
           std::any_of(allFixes().begin(), allFixes().end(), [&](const Fix& fix) {
               return !planWithin(fix, {baked, finding, none, progress}).empty();
           });
}

Patch setAccepted(const Settings& settings, const Finding& warning, bool accepted) {
    const AcceptedWarning entry{warning.code, warning.cells};
    Settings after = settings;
    std::erase(after.accepted, entry);
    if (accepted) {
        after.accepted.push_back(entry);
    }
    return Patch::between(settings, after);
}

} // namespace mapkiln
