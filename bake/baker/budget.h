#pragma once

#include "bake/baker/baker.h"

#include <cstdint>

namespace mapkiln {

/// How much of something a map uses.
struct BudgetLine {
    enum class Unit { Count, Bytes };

    std::string name;
    std::int64_t used = 0;
    /// Zero if there is no limit.
    std::int64_t limit = 0;
    Unit unit = Unit::Count;
    std::string note;
};

std::vector<BudgetLine> budgetOf(const Baker& baked);

/// A sentence saying whether screens of this size can ever hold a distance above `kL1Bound`.
std::string byteBoundVerdict(Size screen);

} // namespace mapkiln
