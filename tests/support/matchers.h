#pragma once

#include "tests/support/catch.h"

#include <filesystem>
#include <string>
#include <string_view>

// For CHECK_THAT, which prints the value that failed. These work alike in Catch2 2 and 3, and `!` negates
// any. NOLINTBEGIN(readability-identifier-naming): Catch2 capitalises its matchers
namespace mapkiln {

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

/// For text.
inline auto Contains(std::string_view part) {
#if MAPKILN_CATCH_MAJOR >= 3
    return Catch::Matchers::ContainsSubstring(std::string(part));
#else
    return Catch::Matchers::Contains(std::string(part));
#endif
}

/// A matcher of values of any type. Catch2 2 has no base class for one, but needs only these members.
template <typename Test>
struct AnyMatcher {
    Test test;
    std::string description;
    bool isNegated = false;

    bool match(const auto& value) const { return test(value) != isNegated; }
    std::string toString() const { return (isNegated ? "not " : "") + description; }
    AnyMatcher operator!() const { return {test, description, !isNegated}; }
};

template <typename Test>
AnyMatcher<Test> matching(Test test, std::string description) {
    return {std::move(test), std::move(description)};
}

/// For whatever has a `contains` member, such as a set, a map or a rectangle.
template <typename Member>
auto Includes(Member member) {
    return matching([member](const auto& whole) { return whole.contains(member); },
                    "includes " + Catch::Detail::stringify(member));
}

inline auto IsEmpty() {
    return matching([](const auto& whole) { return whole.empty(); }, "is empty");
}

inline auto Exists() {
    return matching([](const std::filesystem::path& path) { return std::filesystem::exists(path); },
                    "exists");
}

} // namespace mapkiln
// NOLINTEND(readability-identifier-naming)
