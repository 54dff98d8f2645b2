#pragma once

#include "editor/core/problem_list.h"

namespace mapkiln {

struct LevelProblems {
    FindingCounts counts;
    bool isUnreached = false;
};

/// One for each level of the packing. Findings with one cause count once in a level. A game's sealed scenery
/// is one row for the whole game, and so counts against no level.
std::vector<LevelProblems> problemsByLevel(const ProblemList& problems, const Packing& packing);

/// The findings that count against the levels in an area.
ProblemList problemsWithin(const ProblemList& problems, const CellRect& area);

} // namespace mapkiln
