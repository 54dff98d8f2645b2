#pragma once

#include <cstddef>
#include <functional>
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
int coreCount();

/// What a bake may use of the computer. The tables are the same whatever it is.
struct Machine {
    VectorUnit vectors = vectorUnits().back();
    int threads = coreCount();
};

/// Does jobs 0 to `count` - 1 on at most so many threads, of which the caller's is one.
void shareOut(std::size_t count, int threads, const std::function<void(std::size_t job)>& work);

} // namespace mapkiln
