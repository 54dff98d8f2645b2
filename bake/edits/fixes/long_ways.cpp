#include "bake/edits/fixes/fix_list.h"
#include "bake/edits/fixes/shortcuts.h"
#include "bake/paths/flood.h"
#include "bake/paths/longest_route.h"

namespace mapkiln {

namespace {

Cell asCell(LocalCell local) {
    return {local.x, local.y};
}

/// Opens the shortcut that saves the most steps per wall. Returns false if none saves any.
bool openBestShortcut(Terrain& terrain, Cell from, Cell to, const Openable& isOpenable) {
    // Thicker walls are tried only if no thinner one has helped.
    constexpr int kUsualThickness = 4;
    Shortcuts shortcuts(terrain, from, to, isOpenable);
    const Steps before = shortcuts.steps();
    std::vector<Cell> best;
    Steps bestSaving = 0;
    while ((shortcuts.allowance() < kUsualThickness || best.empty()) && shortcuts.allowAnother()) {
        const Steps saving = (before - shortcuts.steps()) / shortcuts.allowance();
        if (shortcuts.steps() < before && (best.empty() || saving > bestSaving)) {
            best = shortcuts.walls();
            bestSaving = saving;
        }
    }
    for (const Cell cell : best) {
        terrain.set(cell, Tile::Open);
    }
    return !best.empty();
}

/// Opens the walls of one screen that are open in `alone`.
Patch withScreen(const Terrain& terrain, Screen screen, const Terrain& alone) {
    std::vector<Cell> opened;
    for (const Cell at : alone.tiles().cells()) {
        if (alone[at] == Tile::Open) {
            opened.push_back(terrain.geometry().cellAt(screen, {at.x, at.y}));
        }
    }
    return Patch::painting(terrain, opened, Tile::Open);
}

} // namespace

Patch breakUpCorridor(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const Screen screen = terrain.geometry().screenOf(context.finding.cells.front());
    Terrain alone = terrain.screenAlone(screen);
    ScreenTable::Longest longest = longestRouteIn(alone.tiles());
    if (longest.steps <= kL1Bound) {
        // L1 fits, so the overflow is in L2.
        Terrain after = terrain;
        openBestShortcut(after, context.finding.cells.front(), context.finding.cells.back(),
                         context.openable());
        return Patch::between(terrain, after);
    }
    while (longest.steps > kL1Bound && openBestShortcut(alone, asCell(longest.from), asCell(longest.to),
                                                        context.openable(Borders::StayShut).within(screen))) {
        longest = longestRouteIn(alone.tiles());
    }
    return withScreen(terrain, screen, alone);
}

Patch carveShortcut(const FixContext& context) {
    const Terrain& terrain = context.baked.map().terrain;
    const Geometry& geometry = terrain.geometry();
    const Screen screen = geometry.screenOf(context.finding.cells.front());
    const Steps shortest =
        Flood(terrain, context.finding.cells.front()).distance(context.finding.cells.back());
    const Terrain alone = terrain.screenAlone(screen);
    for (const Borders borders : {Borders::StayShut, Borders::MayOpen}) {
        Shortcuts shortcuts(alone, asCell(geometry.localOf(context.finding.cells.front())),
                            asCell(geometry.localOf(context.finding.cells.back())),
                            context.openable(borders).within(screen));
        while (shortcuts.allowAnother()) {
            if (shortcuts.steps() <= shortest && shortcuts.steps() != kUnreachable) {
                Terrain carved = alone;
                for (const Cell cell : shortcuts.walls()) {
                    carved.set(cell, Tile::Open);
                }
                return withScreen(terrain, screen, carved);
            }
        }
    }
    return {};
}

} // namespace mapkiln
