#include "editor/core/problem_list.h"

#include "bake/base/cell_sort.h"
#include "bake/derived/paths/doors.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {
namespace {

/// The walls as they were when the map was last within the cap, or else as far back as the history goes.
Terrain wallsWhenLastWithinCap(const Document& document) {
    Terrain terrain = document.map().terrain;
    int points = document.baked().tables().edgePoints().count();
    const auto takeBack = [&](const Patch& patch) {
        points += edgePointChange(terrain, patch.reversed());
        for (const CellChange& change : patch.walls()) {
            terrain.set(change.cell, inverted(change.newTile()));
        }
    };
    takeBack(document.openStep());
    const std::span<const History::Step> done =
        document.history().steps().first(document.history().position());
    for (auto step = done.rbegin();
         step != done.rend() && !step->patch.shape && points > document.map().settings.edgeCap; ++step) {
        takeBack(step->patch);
    }
    return terrain;
}

void blameRecentEdits(Finding& edgeCap, const Document& document) {
    const Terrain before = wallsWhenLastWithinCap(document);
    std::vector<Cell> added;
    const EdgePoints& points = document.baked().tables().edgePoints();
    for (const EdgePoint& point : points.all()) {
        if (before[point.cell] == Tile::Wall || before[points[point.partner].cell] == Tile::Wall) {
            added.push_back(point.cell);
        }
    }
    if (!added.empty()) {
        edgeCap.message.insert(
            0, fmt::format("The last edits added the {} edge points that are marked. ", added.size()));
        sortAndDeduplicate(added);
        edgeCap.cells = std::move(added);
    }
}

} // namespace

ProblemList ProblemList::of(const Document& document, std::span<const Finding> others) {
    const Baker& baked = document.baked();
    ProblemList list{{others.begin(), others.end()}, {}};
    list.findings.insert(list.findings.end(), baked.findings().begin(), baked.findings().end());
    for (Finding& finding : list.findings) {
        if (finding.code == "edge-cap") {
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
