#include "bake/paths/door_ranking.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

std::vector<RankedDoor> rankDoors(const Terrain& terrain, const Progress& progress) {
    const std::vector<Door> doors = doorsOf(terrain);
    constexpr int kSources = 100;
    SampledRoutes routes(terrain, kSources, progress);
    std::vector<RankedDoor> ranked;
    for (const Door& door : doors) {
        progress.report(static_cast<double>(ranked.size()) / static_cast<double>(doors.size()));
        ranked.push_back({door, routes.harmOfWalling(door.cells())});
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const RankedDoor& a, const RankedDoor& b) {
        return std::pair(a.harm.cutsOff, a.harm.growth) < std::pair(b.harm.cutsOff, b.harm.growth);
    });
    return ranked;
}

std::string toString(const RouteHarm& harm) {
    if (harm.cutsOff > 0) {
        return "cuts off " + counted(harm.cutsOff, "cell");
    }
    return harm.growth < 0.0005 ? "routes hardly longer"
                                : fmt::format("routes about {:.1f}% longer", 100 * harm.growth);
}

} // namespace mapkiln
