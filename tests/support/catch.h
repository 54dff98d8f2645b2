#pragma once

#if MAPKILN_CATCH_MAJOR >= 3
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

// The matchers, under names that are the same in Catch2 2 and 3.
namespace mapkiln {

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

inline auto Contains(const std::string& part) { // NOLINT(readability-identifier-naming)
#if MAPKILN_CATCH_MAJOR >= 3
    return Catch::Matchers::ContainsSubstring(part);
#else
    return Catch::Matchers::Contains(part);
#endif
}

} // namespace mapkiln
