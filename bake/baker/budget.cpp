#include "bake/baker/budget.h"

#include <fmt/format.h>

namespace mapkiln {

std::string byteBoundVerdict(Size screen) {
    const Steps ceiling = ScreenTable::maxPossibleSteps(screen);
    return ceiling <= kL1Bound
               ? fmt::format(
                     "Routes inside {} screens always fit the game's tables: none can exceed {} steps.",
                     toString(screen), ceiling)
               : fmt::format("A winding route inside {} screens can exceed the limit of {} steps, so each "
                             "screen is checked.",
                             toString(screen), kL1Bound);
}

std::vector<BudgetLine> budgetOf(const Baker& baked) {
    using enum BudgetLine::Unit;
    const Geometry& geometry = baked.map().geometry();
    const std::int64_t points = baked.tables().edgePointCount();
    const std::int64_t cap = geometry.hasScreens() ? baked.map().settings.edgeCap : kMaxEdgePoints;
    const std::int64_t l1Bytes =
        std::int64_t{ScreenTable::pairCount(geometry.screenSize)} * geometry.screenCount.area();
    // A 16-bit distance and a 16-bit next hop.
    constexpr std::int64_t kBytesPerPair = 4;

    std::vector<BudgetLine> lines{
        {"Edge points", points, cap, Count,
         "Two open cells that face each other across a screen border count as two edge points."},
        {"Longest in a screen", baked.tables().longestInScreen(), kL1Bound, Count,
         byteBoundVerdict(geometry.screenSize)}};
    if (const WorldTable* l2 = baked.tables().l2()) {
        lines.push_back(
            {"Longest between doors", l2->longest(), kL2Bound, Count,
             "Steps between the two doors furthest apart. The game stores each distance in 16 bits."});
    }
    lines.push_back({"Routes between screens", points * points * kBytesPerPair, cap * cap * kBytesPerPair,
                     Bytes, "Memory for the L2 table, compared with its size at the edge-point cap."});
    lines.push_back({"Routes inside screens", l1Bytes, 0, Bytes,
                     "Memory for the L1 tables. It depends only on the size and number of screens."});
    return lines;
}

} // namespace mapkiln
