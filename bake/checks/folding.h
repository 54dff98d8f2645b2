#pragma once

#include "bake/checks/causes.h"

namespace mapkiln {

/// Keeps a whole game's list short. Unreached maps that warps join are one cause, with their pockets. The
/// other pockets that hold nothing go under one summary, which comes last. The parts of a strip of warps go
/// under the first.
std::vector<Cause> foldedForGame(std::vector<Cause> causes, std::span<const Finding> findings,
                                 const Map& map);

/// An unreached map and its pockets are one fault, so accepting either accepts the other.
void shareAcceptanceOfUnreachedMaps(std::span<Finding> findings, const Map& map);

} // namespace mapkiln
