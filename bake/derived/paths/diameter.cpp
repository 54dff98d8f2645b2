#include "bake/derived/paths/diameter.h"

#include <algorithm>
#include <cstdint>

namespace mapkiln {

Diameter diameterOf(const Terrain& terrain, Cell inRegion, const Progress& progress) {
    // No cell is further from anywhere than its way to a searched cell plus that cell's furthest. So each
    // search rules out those round it, and few need a search of their own.
    constexpr std::int64_t kMostVisits = 500'000'000;
    Flood search(terrain, inRegion);
    std::vector<std::pair<Steps, Cell>> doubtful;
    for (const Cell cell : search.reached()) {
        doubtful.emplace_back(kNoWay, cell);
    }
    Diameter diameter{0, inRegion, inRegion};
    for (std::int64_t visits = 0; !doubtful.empty() && visits < kMostVisits;
         visits += std::ssize(search.reached())) {
        progress.throwIfCancelled();
        const Cell source = std::max_element(doubtful.begin(), doubtful.end())->second;
        search.run(terrain, source);
        const Steps furthest = search.distance(search.reached().back());
        if (furthest > diameter.steps) {
            diameter = {furthest, source, search.reached().back()};
        }
        for (auto& [bound, cell] : doubtful) {
            bound = std::min(bound, furthest + search.distance(cell));
        }
        std::erase_if(doubtful, [&](const auto& entry) { return entry.first <= diameter.steps; });
    }
    diameter.isExact = doubtful.empty();
    return diameter;
}

} // namespace mapkiln
