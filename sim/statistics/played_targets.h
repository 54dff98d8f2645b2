#pragma once

#include "bake/figures/judgement.h"
#include "sim/statistics/batch.h"

namespace mapkiln {

/// A judgement for each played target, in the map's order. A target is about the mean over all possible
/// seeds, so it is unsettled until the games leave no doubt on which side that mean lies.
std::vector<Judgement> judgePlayedTargets(const Map& map, const PlaytestBatch& batch);

/// The titles of the targets and main measures that more games could settle. With a baseline, a measure is
/// settled by any verdict but `Unclear`, and without one when its mean is known to within its tolerance.
std::vector<std::string> unsettledIn(const Map& map, const PlaytestBatch& batch);

} // namespace mapkiln
