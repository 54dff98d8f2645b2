#pragma once

#include "bake/base/parallel_for.h"

#include <cstddef>
#include <span>
#include <string_view>

namespace mapkiln {

enum class VectorUnit {
    /// The 16-byte vectors that every x86-64 and 64-bit Arm processor has.
    Baseline,
    Avx2,
};

std::string_view toString(VectorUnit unit);

/// Those that this processor has, the best last.
std::span<const VectorUnit> vectorUnits();

/// What a bake may use of the computer. The tables are the same whatever it is.
struct CpuOptions {
    VectorUnit vectors = vectorUnits().back();
    int threads = coreCount();
};

} // namespace mapkiln
