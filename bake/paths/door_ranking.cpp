#include "bake/paths/door_ranking.h"

#include "bake/base/wording.h"
#include "bake/paths/regions.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

std::vector<RankedDoor> rankDoors(const Terrain& terrain, const Progress& progress, const Copies& copies) {
    const std::vector<Door> doors = doorsOf(terrain);
    constexpr int kSources = 100;
    SampledRoutes routes(terrain, kSources, progress);
    const Regions regions(terrain);
    const int largestNook = terrain.geometry().screenSize.area() / 8;
    using Need = std::pair<int, double>;
    std::multimap<Need, RankedDoor> needs;
    std::set<std::vector<Cell>> listed;
    for (int done = 0; const Door& door : doors) {
        progress.report(done++ / static_cast<double>(doors.size()));
        const std::vector<Cell> own = door.cells();
        std::vector<Cell> cells = copies.of(own);
        std::erase_if(cells, [&](Cell cell) { return regions.at(cell) != regions.at(own.front()); });
        if (listed.insert(cells).second || copies.empty()) {
            const RouteHarm harm = routes.harmOfWalling(cells);
            const bool isNook =
                harm.cutsOff > 0 && harm.cutsOff * std::ssize(own) <= largestNook * std::ssize(cells);
            needs.emplace(isNook ? Need(0, harm.cutsOff / static_cast<double>(regions.openCells()))
                                 : Need(harm.cutsOff, harm.growth),
                          RankedDoor{door, harm});
        }
    }
    std::vector<RankedDoor> ranked;
    ranked.reserve(needs.size());
    for (auto& [need, door] : needs) {
        ranked.push_back(std::move(door));
    }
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
