#include "bake/checks/check_list.h"
#include "bake/paths/doors.h"
#include "bake/paths/side_openings.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

void checkEdgeCap(const CheckContext& context, Report& report) {
    const Terrain& terrain = context.map.terrain;
    const int count = context.tables.edgePointCount();
    const int cap = context.map.settings.edgeCap;
    if (count <= cap) {
        return;
    }
    std::vector<std::pair<Border, int>> costs;
    for (const Border& border : bordersOf(terrain.geometry())) {
        costs.emplace_back(border, edgePointsOn(terrain, border));
    }
    std::stable_sort(costs.begin(), costs.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });

    // Marks the costliest borders until they make up the excess, and any that cost as much as those.
    constexpr std::size_t kMaxNamed = 3;
    std::vector<Cell> cells;
    cells.reserve(count);
    std::vector<std::string> named;
    int marked = 0;
    int lastCost = 0;
    for (const auto& [border, cost] : costs) {
        if (marked >= count - cap && cost < lastCost) {
            break;
        }
        marked += cost;
        lastCost = cost;
        SideOpenings(terrain, border.screen, border.side).forEachCrossing([&](Cell cell, Cell across) {
            cells.push_back(cell);
            cells.push_back(across);
        });
        if (named.size() < kMaxNamed) {
            named.push_back(fmt::format("{} {}", cost, nameOf(border, context.map)));
        }
    }
    report.add(
        Severity::Error,
        fmt::format("There are {} edge points and the cap is {}: the game would silently drop {}, and routes "
                    "would be wrong. The costliest borders have {}. Two open cells that face each "
                    "other across a border count as two edge points.",
                    count, cap, count - cap, fmt::join(named, "; ")),
        std::move(cells));
}

} // namespace mapkiln
