#pragma once

#include "bake/baker/baker.h"

namespace mapkiln {

// A large L2 takes far longer to bake than a fix takes to plan. Only two findings come from it: a route too
// long for 16 bits, which is an error, and detours, which are warnings.

/// Bakes a deferred L2, unless every route is sure to fit it. Either way, no error is then missing.
void findEveryError(Baker& baked, const Progress& progress);

/// After `findEveryError`, the counts that a full bake would give. It bakes a deferred L2 only if there is no
/// other way to tell.
FindingCounts countEveryFinding(Baker& baked, const Progress& progress);

} // namespace mapkiln
