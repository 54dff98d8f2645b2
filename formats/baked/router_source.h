#pragma once

#include "formats/baked/emitter.h"

namespace mapkiln {

/// `router.c` and `router.h`, in C89.
std::vector<BakedFile> emitRouterSource(const BakeInputs& inputs);

} // namespace mapkiln
