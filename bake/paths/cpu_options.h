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

/// The SIMD instruction sets that this processor supports, the fastest last.
std::span<const VectorUnit> vectorUnits();

/// The SIMD instruction set and thread count for a bake. They do not affect the resulting tables.
struct CpuOptions {
    VectorUnit vectors = vectorUnits().back();
    int threads = coreCount();
};

} // namespace mapkiln
