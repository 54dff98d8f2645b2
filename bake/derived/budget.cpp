#include "bake/derived/budget.h"

#include <fmt/format.h>

namespace mapkiln {

std::string byteBoundVerdict(Size screen) {
    const Steps ceiling = ScreenTable::ceiling(screen);
    return ceiling <= kL1Bound
               ? fmt::format("The byte bound is proved for {} screens: no distance can pass {}.",
                             toString(screen), ceiling)
               : fmt::format("The byte bound is only measured for {} screens: a winding one can pass {}.",
                             toString(screen), kL1Bound);
}

std::vector<BudgetLine> budgetOf(const Baker& baked) {
    using enum BudgetLine::Unit;
    const Geometry& geometry = baked.map().geometry();
    const std::int64_t points = baked.tables().edgePoints().count();
    const std::int64_t cap = baked.map().settings.edgeCap;
    const std::int64_t l1Bytes =
        std::int64_t{ScreenTable::pairCount(geometry.screenSize)} * geometry.screenCount.area();
    // Distances and next hops, each a word.
    constexpr std::int64_t kBytesToPair = 4;

    std::vector<BudgetLine> lines{
        {"Edge points", points, cap, Count, "Each open pair of cells across a border makes two."},
        {"Longest in a screen", baked.tables().longestInScreen(), kL1Bound, Count,
         byteBoundVerdict(geometry.screenSize)}};
    if (const WorldTable* l2 = baked.tables().l2()) {
        lines.push_back(
            {"Longest between doors", l2->longest(), kL2Bound, Count, "L2 holds each distance in 16 bits."});
    }
    lines.push_back({"L2 table", points * points * kBytesToPair, cap * cap * kBytesToPair, Bytes,
                     "Distances and next hops, against their size at the cap."});
    lines.push_back({"L1 tables", l1Bytes, 0, Bytes, "Fixed by the size and number of screens."});
    return lines;
}

} // namespace mapkiln
