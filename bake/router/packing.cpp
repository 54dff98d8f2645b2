#include "bake/router/packing.h"

#include "bake/base/parallel_for.h"
#include "bake/router/exit_tree.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <map>

namespace mapkiln::routing {

namespace {

/// In the row of an area's own zone, or of the area itself.
constexpr ExitIndex kNeverRead = 0xFFFF;

/// One area's exits toward every target. An area with one exit has no choice, and so no entries.
struct Choices {
    std::vector<ExitIndex> byArea;
    std::vector<ExitIndex> byZone;
};

int bitsToCount(std::size_t things) {
    return things < 2 ? 0 : static_cast<int>(std::bit_width(things - 1));
}

void chooseToward(ZoneId zone, const Zones& zones, ExitTree& tree, std::vector<Choices>& choices) {
    const auto record = [&](std::vector<ExitIndex> Choices::*row, int column) {
        for (const AreaId area : tree.routed()) {
            if (!(choices[area].*row).empty()) {
                (choices[area].*row)[column] = tree.exitOf(area);
            }
        }
    };
    tree.aimAtZone(zone);
    record(&Choices::byZone, zone - zones[zone].firstConnected);
    for (const AreaId target : zones[zone].areas) {
        tree.aimAtArea(target);
        record(&Choices::byArea, zones.placeOf(target));
    }
}

std::vector<Choices> chooseExits(const AreaGraph& areas, const Zones& zones, const Progress& progress) {
    std::vector<Choices> choices(areas.partition().count());
    for (AreaId area = 0; area < areas.partition().count(); ++area) {
        if (const Zone& zone = zones[zones.zoneOf(area)]; areas.exitsOf(area).size() > 1) {
            choices[area] = {std::vector(zone.areas.size(), kNeverRead),
                             std::vector(zone.connectedCount, kNeverRead)};
        }
    }
    std::atomic<ZoneId> next = 0;
    parallelFor(coreCount(), coreCount(), [&](std::size_t) {
        ExitTree tree(areas, zones);
        for (ZoneId zone = next++; zone < zones.count(); zone = next++) {
            progress.report(static_cast<double>(zone) / zones.count());
            chooseToward(zone, zones, tree, choices);
        }
    });
    return choices;
}

/// Renumbers a row's exits by their places in `used`, which gets those that it lacks. Returns the bits that
/// an entry then needs.
int renumberExits(std::vector<ExitIndex>& row, std::vector<ExitIndex>& used) {
    for (ExitIndex& exit : row) {
        const auto place = exit == kNeverRead ? 0 : std::ranges::find(used, exit) - used.begin();
        if (exit != kNeverRead && place == std::ssize(used)) {
            used.push_back(exit);
        }
        exit = static_cast<ExitIndex>(place);
    }
    return row.empty() ? 0 : bitsToCount(std::ranges::max(row) + 1U);
}

/// Low bits first.
void appendBits(std::span<const ExitIndex> row, int bits, std::vector<bool>& packed) {
    for (const ExitIndex exit : row) {
        for (int bit = 0; bit < bits; ++bit) {
            packed.push_back((exit >> bit & 1) != 0);
        }
    }
}

/// The number of an area within its screen, counted from 1.
std::uint32_t labelOf(AreaId area, const Partition& partition, const RouterTables& tables) {
    const Geometry& geometry = partition.graph().geometry();
    const Screen screen = geometry.screenOf(partition.graph().cellOf(partition.nodesOf(area).front()));
    return area - tables.firstArea[geometry.number(screen)] + 1;
}

void packArea(AreaId area, Choices choices, const AreaGraph& areas, RouterTables& tables) {
    // Few exits lead to other zones. They are numbered first, which keeps the longer row narrow.
    std::vector<ExitIndex> used(areas.exitsOf(area).size() == 1 ? 1 : 0);
    const int zoneBits = renumberExits(choices.byZone, used);
    const int areaBits = renumberExits(choices.byArea, used);
    // The C reads an entry from two bytes.
    assert(bitsToCount(used.size()) <= 9);
    tables.choiceBits.push_back(zoneBits << 4 | areaBits);
    tables.firstExit.push_back(static_cast<std::uint32_t>(tables.exits.size()));
    for (const ExitIndex index : used) {
        const Exit& exit = areas.exitsOf(area)[index];
        tables.exits.push_back(labelOf(exit.to, areas.partition(), tables) << 3U |
                               (exit.border ? number(*exit.border) : RouterTables::kInside));
    }
    std::vector<bool> packed;
    appendBits(choices.byArea, areaBits, packed);
    appendBits(choices.byZone, zoneBits, packed);
    const std::size_t first = tables.choices.size();
    tables.firstChoice.push_back(static_cast<std::uint32_t>(first));
    tables.choices.resize(first + (packed.size() + 7) / 8);
    for (std::size_t bit = 0; bit < packed.size(); ++bit) {
        tables.choices[first + bit / 8] |= static_cast<std::uint8_t>(packed[bit] ? 1U << bit % 8 : 0U);
    }
}

/// Stores each cell's label as bit planes. Screens that are alike share theirs.
void packScreens(const Partition& partition, RouterTables& tables) {
    const CellGraph& graph = partition.graph();
    const Geometry& geometry = graph.geometry();
    const int rowBytes = (geometry.screenSize.width + 7) / 8;
    const int planeBytes = rowBytes * geometry.screenSize.height;
    std::map<std::string, std::size_t> known;
    AreaId area = 0;
    for (const Screen screen : geometry.screens()) {
        tables.firstArea.push_back(area);
        std::vector<std::uint8_t> planes;
        for (unsigned label = 1; area < partition.count() &&
                                 geometry.screenOf(graph.cellOf(partition.nodesOf(area).front())) == screen;
             ++area, ++label) {
            const auto planeCount = static_cast<int>(std::bit_width(label));
            planes.resize(planeCount * planeBytes);
            for (const Node node : partition.nodesOf(area)) {
                const LocalCell cell = geometry.localOf(graph.cellOf(node));
                for (int plane = 0; plane < planeCount; ++plane) {
                    planes[plane * planeBytes + cell.y * rowBytes + cell.x / 8] |=
                        static_cast<std::uint8_t>((label >> plane & 1U) << cell.x % 8);
                }
            }
        }
        const auto [entry, isNew] =
            known.emplace(std::string(planes.begin(), planes.end()), tables.planes.size());
        if (isNew) {
            tables.planes.insert(tables.planes.end(), planes.begin(), planes.end());
        }
        tables.firstPlane.push_back(static_cast<std::uint32_t>(entry->second));
        tables.planeCount.push_back(static_cast<std::uint32_t>(planes.size() / planeBytes));
    }
}

} // namespace

RouterTables packTables(const AreaGraph& areas, const Zones& zones, const Progress& progress) {
    RouterTables tables;
    packScreens(areas.partition(), tables);
    std::vector<Choices> choices = chooseExits(areas, zones, progress);
    for (AreaId area = 0; area < areas.partition().count(); ++area) {
        tables.zone.push_back(zones.zoneOf(area));
        tables.place.push_back(zones.placeOf(area));
        packArea(area, std::move(choices[area]), areas, tables);
    }
    // The two bytes that are read for an entry of no bits may both lie past the last row.
    tables.choices.resize(tables.choices.size() + 2);
    for (ZoneId zone = 0; zone < zones.count(); ++zone) {
        tables.zoneSize.push_back(static_cast<std::uint32_t>(zones[zone].areas.size()));
        tables.firstConnected.push_back(zones[zone].firstConnected);
    }
    return tables;
}

void packFences(const Terrain& terrain, RouterTables& tables) {
    const Geometry& geometry = terrain.geometry();
    const int rowBytes = (geometry.screenSize.width + 7) / 8;
    const int planeBytes = rowBytes * geometry.screenSize.height;
    std::map<Screen, std::string> planesOf;
    for (const auto& [cell, side] : exposedFences(terrain, geometry.cells())) {
        if (terrain.isOpen(cell) && terrain.isOpen(cell + stepToward(side))) {
            std::string& planes = planesOf[geometry.screenOf(cell)];
            planes.resize(2 * planeBytes);
            const LocalCell local = geometry.localOf(cell);
            char& byte = planes[(side == Compass::South ? planeBytes : 0) + local.y * rowBytes + local.x / 8];
            byte = static_cast<char>(byte | 1 << local.x % 8);
        }
    }
    if (planesOf.empty()) {
        return;
    }
    std::map<std::string, std::size_t> known;
    for (const Screen screen : geometry.screens()) {
        std::string& planes = planesOf[screen];
        planes.resize(2 * planeBytes);
        const auto [entry, isNew] = known.emplace(planes, tables.fences.size());
        if (isNew) {
            tables.fences.insert(tables.fences.end(), planes.begin(), planes.end());
        }
        tables.firstFence.push_back(static_cast<std::uint32_t>(entry->second));
    }
}

RouterTables::OneWay packOneWaySteps(std::span<const OneWayStep> steps, const Partition& partition,
                                     const Zones& zones) {
    const CellGraph& graph = partition.graph();
    Grid<ZoneId> firstConnected(graph.geometry().worldSize());
    for (Node node = 0; node < graph.count(); ++node) {
        firstConnected[graph.cellOf(node)] = zones[zones.zoneOf(partition.areaOf(node))].firstConnected;
    }
    RouterTables::OneWay packed;
    RouterTables::Table partOfFirst(zones.count());
    const auto partOf = [&](Cell cell) {
        std::uint32_t& part = partOfFirst[firstConnected[cell]];
        part = part == 0 ? ++packed.partCount : part;
        return part;
    };
    for (const auto& [from, direction] : steps) {
        if (const Cell onto = *graph.geometry().neighbour(from, direction);
            firstConnected[from] != firstConnected[onto]) {
            packed.x.push_back(from.x);
            packed.y.push_back(from.y);
            packed.direction.push_back(number(direction));
            packed.fromPart.push_back(partOf(from));
            packed.toPart.push_back(partOf(onto));
        }
    }
    for (ZoneId zone = 0; zone < zones.count(); ++zone) {
        packed.partOfZone.push_back(partOfFirst[zones[zone].firstConnected]);
    }
    return packed;
}

std::size_t choiceBytesAtMost(const AreaGraph& areas, const Zones& zones) {
    std::size_t bytes = 2;
    for (AreaId area = 0; area < areas.partition().count(); ++area) {
        const Zone& zone = zones[zones.zoneOf(area)];
        bytes +=
            ((zone.areas.size() + zone.connectedCount) * bitsToCount(areas.exitsOf(area).size()) + 7) / 8;
    }
    return bytes;
}

} // namespace mapkiln::routing
