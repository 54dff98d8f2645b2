#include "editor/core/problem_list.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "bake/map/copies.h"
#include "bake/paths/doors.h"
#include "bake/paths/side_openings.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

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

bool blameRecentEdits(Finding& edgeCap, const Document& document) {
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
    return !added.empty();
}

bool hasNoDoor(const Terrain& terrain, Screen screen) {
    return std::ranges::all_of(kCompassOrder, [&](Compass side) {
        return SideOpenings(terrain, screen, side).countCrossings() == 0;
    });
}

void foldUnjoinedRooms(ProblemList& list, const Baker& baked) {
    const Map& map = baked.map();
    std::vector<Screen> islands;
    for (const Finding& finding : list.findings) {
        if (finding.code == FindingCode::ScreenIsland && !finding.accepted) {
            islands.push_back(map.geometry().screenOf(finding.cells.front()));
        }
    }
    // One sealed room, with its mirror images, is more likely a slip. Another tool's rooms may have ways in
    // that the map lacks.
    const auto sealed =
        std::ranges::count_if(islands, [&](Screen screen) { return hasNoDoor(map.terrain, screen); });
    if (sealed < 2 * std::ssize(sidesOf(map.settings.design.symmetry)) + 1 ||
        baked.reach().proof() != nullptr || !map.settings.packing.levels().empty()) {
        return;
    }
    Cause rooms{Finding{FindingCode::ScreenIsland,
                        map.profile.islandSeverity,
                        fmt::format("{} of {} are yet to be joined to start 0. Press D, and click a wall "
                                    "between two rooms to make a door.",
                                    islands.size(), counted(map.geometry().screenCount.area(), "room")),
                        {}},
                {}};
    std::erase_if(list.causes, [&](const Cause& cause) {
        const bool isUnjoined = std::ranges::any_of(cause.members, [&](std::size_t member) {
            const Finding& finding = list.findings[member];
            return (finding.code == FindingCode::ScreenIsland && !finding.accepted) ||
                   finding.code == FindingCode::SpawnRoom;
        });
        if (isUnjoined) {
            rooms.members.insert(rooms.members.end(), cause.members.begin(), cause.members.end());
        }
        return isUnjoined;
    });
    std::ranges::sort(rooms.members);
    list.causes.insert(list.causes.begin(), std::move(rooms));
    list.unjoined = std::move(islands);
}

std::string inLowerCase(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return text;
}

bool hasEveryWord(const Finding& finding, std::string_view words) {
    const std::string text =
        inLowerCase(fmt::format("{} [{}] {}", finding.message, toString(finding.code),
                                finding.accepted ? "accepted" : toString(finding.severity)));
    std::istringstream stream(inLowerCase(std::string(words)));
    return std::all_of(std::istream_iterator<std::string>(stream), {},
                       [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

} // namespace

ProblemList ProblemList::of(const Document& document, std::span<const Finding> others) {
    const Baker& baked = document.baked();
    ProblemList list{{others.begin(), others.end()}, {}};
    list.findings.insert(list.findings.end(), baked.findings().begin(), baked.findings().end());
    for (Finding& finding : list.findings) {
        if (finding.code == FindingCode::EdgeCap && blameRecentEdits(finding, document)) {
            list.newOpenings = finding;
        }
    }
    list.causes = causesOf(list.findings, baked.map(), baked.reach());
    foldUnjoinedRooms(list, baked);
    return list;
}

ProblemList ProblemList::matching(std::string_view words) const {
    if (words.find_first_not_of(' ') == std::string_view::npos) {
        return *this;
    }
    ProblemList list{findings, {}, newOpenings};
    for (const Cause& cause : causes) {
        // A fault's consequences get rows of their own, so that each row is one that was asked for.
        for (const std::size_t member : cause.members) {
            if (hasEveryWord(findings[member], words)) {
                list.causes.push_back({std::nullopt, {member}});
            }
        }
    }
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
