#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// One comparison in a condition, and which comes next. A condition is a list of these, as a compiler would
/// make for short-circuit evaluation: it begins at the first, and only jumps forward.
struct ConditionTest {
    /// In place of a next test.
    static constexpr int kHolds = -1;
    static constexpr int kFails = -2;

    /// An index into a list of names.
    int name = 0;
    /// The test passes if this many of the item are held. A flag counts as one when it is on.
    int atLeast = 1;
    int ifPassed = kHolds;
    int ifFailed = kFails;
    /// Whether the test stands under an odd number of `not`, so that failing it helps the condition to hold.
    bool isNegated = false;
};

/// `countOf` takes a name's index.
template <typename CountOf>
bool holds(std::span<const ConditionTest> tests, const CountOf& countOf) {
    int next = 0;
    while (next >= 0) {
        const ConditionTest& test = tests[next];
        next = countOf(test.name) >= test.atLeast ? test.ifPassed : test.ifFailed;
    }
    return next == ConditionTest::kHolds;
}

class ConditionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// When a gate is open: `gem >= 3 and (bow or bombs)`.
struct Condition {
    static constexpr int kMaxTests = 64;
    static constexpr int kMaxCount = 9999;

    /// Each once, in the order in which they are written.
    std::vector<std::string> names;
    std::vector<ConditionTest> tests;

    /// Throws a `ConditionError` that says what is wrong, and at which character.
    static Condition parse(std::string_view text);
};

/// The name as a condition writes it: in quotes, unless it is a plain word.
std::string conditionWordFor(std::string_view name);

/// Where the name that is being typed at the end of `text` begins, with its opening quote if it has one.
std::size_t startOfLastWord(std::string_view text);

} // namespace mapkiln
