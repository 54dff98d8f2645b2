#include "bake/checks/causes.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/checks/folding.h"
#include "bake/map/copies.h"

#include <fmt/format.h>

#include <map>

namespace mapkiln {
namespace {

using RegionId = Regions::Id;

/// If most of the world is joined up without the start, and the start has little room, the fault is round the
/// start. Otherwise the larger region may just be the void round a dungeon. Where there are locks, they are
/// the likelier fault.
bool isShutIn(const Reach& reach) {
    const Regions& regions = reach.regions();
    return reach.proof() == nullptr && regions.largest() != reach.reachable() &&
           2 * regions.sizeOf(regions.largest()) > regions.openCells() &&
           4 * reach.cellCount() <= regions.openCells();
}

RegionId largestRegionAmong(std::span<const Cell> cells, const Regions& regions) {
    RegionId largest = RegionId::Wall;
    Regions::Cursor cursor(regions);
    for (const Cell cell : cells) {
        const RegionId region = cursor.at(cell);
        largest = regions.sizeOf(region) > regions.sizeOf(largest) ? region : largest;
    }
    return largest;
}

/// If opening the wall that a dead door faces would join two regions, returns the one that is cut off.
RegionId regionBehindDeadDoor(Cell door, const Map& map, const Reach& reach) {
    const Geometry& geometry = map.geometry();
    const RegionId own = reach.regions().at(door);
    for (const Compass side : kCompassOrder) {
        const Cell wall = door + stepToward(side);
        const std::optional<Cell> behind = geometry.locate(wall + stepToward(side));
        if (behind && geometry.side(geometry.screenOf(door), side).contains(door) &&
            map.terrain.isWall(wall)) {
            const RegionId other = reach.regions().at(*behind);
            if (other != RegionId::Wall && other != own) {
                const bool ownIsCulprit =
                    own != reach.reachable() && reach.regions().sizeOf(own) < reach.regions().sizeOf(other);
                return other == reach.reachable() || ownIsCulprit ? own : other;
            }
        }
    }
    return RegionId::Wall;
}

/// The region whose being cut off explains the finding, or `Wall` if there is none.
RegionId cutOffRegionOf(const Finding& finding, const Map& map, const Reach& reach) {
    const Regions& regions = reach.regions();
    if (finding.code == FindingCode::Pocket || finding.code == FindingCode::StartCutOff ||
        finding.code == FindingCode::NestCutOff) {
        return regions.at(finding.cells.front());
    }
    if (finding.code == FindingCode::ScreenIsland || finding.code == FindingCode::Unreachable) {
        return largestRegionAmong(finding.cells, regions);
    }
    if (finding.code == FindingCode::SpawnRoom && isShutIn(reach) &&
        regions.sizeOf(regions.largest()) >= kSpawnRoomCells) {
        return regions.largest();
    }
    return finding.code == FindingCode::DeadDoor ? regionBehindDeadDoor(finding.cells.front(), map, reach)
                                                 : RegionId::Wall;
}

Finding shutInSummary(const Map& map, const Reach& reach, Severity severity) {
    return {FindingCode::StartShutIn, severity,
            fmt::format("Start 0 is shut in: from {} it can reach only {} of the {}.",
                        map.nameOf(map.firstStart()), reach.cellCount(),
                        counted(reach.regions().openCells(), "open cell")),
            reach.regions().cellsOf(reach.reachable()), false};
}

/// A fault and its mirror images are one cause, since one edit made them and one fix mends them.
std::vector<Cause> withMirrorImagesJoined(std::vector<Cause> causes, std::span<const Finding> findings,
                                          const Map& map) {
    const Symmetry symmetry = map.settings.design.symmetry;
    if (symmetry == Symmetry::None) {
        return causes;
    }
    const CellRect space = Copies(map).space();
    std::map<std::tuple<FindingCode, bool, std::vector<Cell>>, std::size_t> indexOfShape;
    std::vector<Cause> joined;
    for (Cause& cause : causes) {
        const Finding& headline = cause.headline(findings);
        std::vector<Cell> least = headline.cells;
        for (const Flip flip : infoOf(symmetry).flips) {
            std::vector<Cell> cells(headline.cells.size());
            std::ranges::transform(headline.cells, cells.begin(),
                                   [&](Cell cell) { return flipped(cell, flip, space); });
            sortAndDeduplicate(cells);
            least = std::min(least, cells);
        }
        const auto [entry, isNew] =
            indexOfShape.try_emplace({headline.code, headline.accepted, std::move(least)}, joined.size());
        // Two findings with the very same cells, or with none, are two faults.
        if (isNew || joined[entry->second].headline(findings).cells == headline.cells) {
            joined.push_back(std::move(cause));
        } else {
            std::vector<std::size_t>& members = joined[entry->second].members;
            members.insert(members.end(), cause.members.begin(), cause.members.end());
            std::ranges::sort(members);
        }
    }
    return joined;
}

} // namespace

std::vector<Cause> causesOf(std::span<const Finding> findings, const Map& map, const Reach& reach) {
    const Regions& regions = reach.regions();
    std::vector<Cause> causes;
    std::map<std::pair<RegionId, bool>, std::size_t> causeOfRegion;
    std::map<EntityId, std::size_t> causeOfBlocked;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const RegionId region = cutOffRegionOf(finding, map, reach);
        if (finding.code == FindingCode::Unreachable && region == RegionId::Wall &&
            causeOfBlocked.contains(finding.entities.front())) {
            causes[causeOfBlocked[finding.entities.front()]].members.push_back(index);
            continue;
        }
        if (finding.code == FindingCode::EntityBlocked) {
            causeOfBlocked[finding.entities.front()] = causes.size();
        }
        if (const auto known = causeOfRegion.find({region, finding.accepted}); known != causeOfRegion.end()) {
            causes[known->second].members.push_back(index);
            continue;
        }
        causes.push_back({std::nullopt, {index}});
        // A dead door can follow from a sealed room, but nothing follows from it.
        if (region != RegionId::Wall && finding.code != FindingCode::DeadDoor) {
            causeOfRegion[{region, finding.accepted}] = causes.size() - 1;
            if (isShutIn(reach) && region == regions.largest() && !finding.accepted) {
                causes.back().summary = shutInSummary(map, reach, finding.severity);
            }
        }
    }
    return foldedForGame(withMirrorImagesJoined(std::move(causes), findings, map), findings, map);
}

} // namespace mapkiln
