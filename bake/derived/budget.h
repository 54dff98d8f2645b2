#pragma once

#include "bake/derived/baker.h"

#include <cstdint>

namespace mapkiln {

/// How much of something a map uses.
struct BudgetLine {
    enum class Unit { Count, Bytes };

    std::string name;
    std::int64_t used = 0;
    /// Zero where there is none.
    std::int64_t limit = 0;
    Unit unit = Unit::Count;
    std::string note;
};

std::vector<BudgetLine> budgetOf(const Baker& baked);

/// Whether screens of this size can break the byte bound at all, as a sentence.
std::string byteBoundVerdict(Size screen);

} // namespace mapkiln
