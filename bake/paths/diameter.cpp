#include "bake/paths/diameter.h"

#include <algorithm>
#include <cstdint>

namespace mapkiln {

Diameter diameterOf(const Terrain& terrain, Cell inRegion, const Progress& progress) {
    // Eccentricity bounding. A cell's eccentricity (its distance to the furthest cell) is at most its
    // distance to a BFS source plus that source's eccentricity. So each BFS rules out the cells around it,
    // and few need their own.
    constexpr std::int64_t kMaxVisits = 500'000'000;
    Flood search(terrain, inRegion);
    std::vector<std::pair<Steps, Cell>> candidates;
    for (const Cell cell : search.reached()) {
        candidates.emplace_back(kUnreachable, cell);
    }
    Diameter diameter{0, inRegion, inRegion};
    for (std::int64_t visits = 0; !candidates.empty() && visits < kMaxVisits;
         visits += std::ssize(search.reached())) {
        progress.throwIfCancelled();
        const Cell source = std::max_element(candidates.begin(), candidates.end())->second;
        search.run(terrain, source);
        const Steps furthest = search.distance(search.reached().back());
        if (furthest > diameter.steps) {
            diameter = {furthest, source, search.reached().back()};
        }
        for (auto& [bound, cell] : candidates) {
            bound = std::min(bound, furthest + search.distance(cell));
        }
        std::erase_if(candidates, [&](const auto& entry) { return entry.first <= diameter.steps; });
    }
    diameter.isExact = candidates.empty();
    return diameter;
}

} // namespace mapkiln
