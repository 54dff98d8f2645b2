#include "editor/core/problem_list.h"

#include "bake/base/cell_sort.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {
namespace {

/// The open cells that were walls when the map was last within the cap, or else as far back as the history
/// goes. In reading order.
std::vector<Cell> cellsOpenedSinceWithinCap(const Document& document) {
    const Terrain& now = document.map().terrain;
    Terrain before = now;
    std::vector<Cell> opened;
    int points = document.baked().tables().edgePointCount();
    const auto takeBack = [&](const Patch& patch) {
        for (const CellChange& change : patch.walls()) {
            before.set(change.cell, inverted(change.newTile()));
            if (change.newTile() == Tile::Open) {
                opened.push_back(change.cell);
            }
        }
    };
    const Patch* later = &document.openStep();
    takeBack(*later);
    const std::span<const History::Step> done =
        document.history().steps().first(document.history().position());
    for (auto step = done.rbegin(); step != done.rend() && !step->patch.shape; ++step) {
        points -= edgePointChange(before, *later);
        if (points <= document.map().settings.edgeCap) {
            break;
        }
        later = &step->patch;
        takeBack(*later);
    }
    std::erase_if(opened, [&](Cell cell) { return before[cell] == Tile::Open || now[cell] == Tile::Wall; });
    sortAndDeduplicate(opened);
    return opened;
}

void blameRecentEdits(Finding& edgeCap, const Document& document) {
    const Geometry& geometry = document.map().geometry();
    const Terrain& terrain = document.map().terrain;
    std::set<std::pair<Cell, Compass>> added;
    for (const Cell cell : cellsOpenedSinceWithinCap(document)) {
        const CellRect screen = geometry.cellsOf(geometry.screenOf(cell));
        for (const Compass side : kCompassOrder) {
            if (const std::optional<Cell> across = terrain.stepFrom(cell, side);
                across && !screen.contains(cell + stepToward(side))) {
                added.insert({{cell, side}, {*across, opposite(side)}});
            }
        }
    }
    if (!added.empty()) {
        edgeCap.message.insert(
            0, fmt::format("The last edits added the {} edge points that are marked. ", added.size()));
        edgeCap.cells.clear();
        for (const auto& [cell, side] : added) {
            edgeCap.cells.push_back(cell);
        }
        sortAndDeduplicate(edgeCap.cells);
    }
}

} // namespace

ProblemList ProblemList::of(const Document& document, std::span<const Finding> others) {
    const Baker& baked = document.baked();
    ProblemList list{{others.begin(), others.end()}, {}};
    list.findings.insert(list.findings.end(), baked.findings().begin(), baked.findings().end());
    for (Finding& finding : list.findings) {
        if (finding.code == FindingCode::EdgeCap) {
            blameRecentEdits(finding, document);
        }
    }
    list.causes = causesOf(list.findings, baked.map(), baked.reach());
    return list;
}

std::vector<const Finding*> ProblemList::marked() const {
    std::vector<const Finding*> shown;
    for (const Cause& cause : causes) {
        shown.push_back(&cause.headline(findings));
        for (const std::size_t index : cause.summary ? std::span<const std::size_t>() : cause.folded()) {
            shown.push_back(&findings[index]);
        }
    }
    std::stable_sort(shown.begin(), shown.end(),
                     [](const Finding* a, const Finding* b) { return a->severity < b->severity; });
    return shown;
}

} // namespace mapkiln
