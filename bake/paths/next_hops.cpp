#include "bake/paths/next_hops.h"

namespace mapkiln {
namespace {

EdgePointNumber nextHop(const PathTables& tables, const EdgePoint& from, const EdgePoint& to) {
    const WorldTable& l2 = *tables.l2();
    const ScreenTable& l1 = tables.l1(from.screen);
    const Steps distance = l2.distance(from.number, to.number);
    if (distance == kUnreachable) {
        return WorldTable::kNone;
    }
    if (from.screen == to.screen && l1.distance(from.local, to.local) == distance) {
        return to.number;
    }
    const auto crossingIsShortest = [&](const EdgePoint& door) {
        return l1.distance(from.local, door.local) + 1 + l2.distance(door.partner, to.number) == distance;
    };
    if (crossingIsShortest(from)) {
        return from.partner;
    }
    const std::span<const EdgePoint> doors = tables.edgePoints().of(from.screen);
    return std::find_if(doors.begin(), doors.end(), crossingIsShortest)->number;
}

} // namespace

std::vector<std::uint16_t> nextHops(const PathTables& tables) {
    assert(tables.l2() != nullptr && !tables.l2()->overflow());
    std::vector<std::uint16_t> hops;
    hops.reserve(tables.l2()->words().size());
    for (const EdgePoint& from : tables.edgePoints().all()) {
        for (const EdgePoint& to : tables.edgePoints().all()) {
            hops.push_back(static_cast<std::uint16_t>(nextHop(tables, from, to)));
        }
    }
    return hops;
}

} // namespace mapkiln
