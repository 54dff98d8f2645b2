#include "bake/paths/cpu_options.h"

#include <array>

namespace mapkiln {

std::string_view toString(VectorUnit unit) {
    return unit == VectorUnit::Avx2 ? "AVX2" : "baseline";
}

std::span<const VectorUnit> vectorUnits() {
    static constexpr std::array kUnits{VectorUnit::Baseline, VectorUnit::Avx2};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return kUnits;
    }
#endif
    return std::span(kUnits).first(1);
}

} // namespace mapkiln
