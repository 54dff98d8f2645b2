#include "bake/map/condition.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace mapkiln {

namespace {

bool isWordCharacter(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte == '.';
}

bool isOperatorWord(std::string_view word) {
    return word == "and" || word == "or" || word == "not";
}

/// Recursive descent, with the jumps filled in by backpatching (Aho, Lam, Sethi and Ullman, section 6.7).
class ConditionParser {
public:
    explicit ConditionParser(std::string_view text) : text_(text) {}

    Condition run() && {
        const Exits exits = disjunction(0, false);
        if (skipSpaces(); at_ < text_.size()) {
            fail(text_[at_] == ')' ? "this bracket was never opened" : "expected 'and' or 'or'");
        }
        aim(exits.whenTrue, ConditionTest::kHolds);
        aim(exits.whenFalse, ConditionTest::kFails);
        return std::move(condition_);
    }

private:
    using Jump = std::pair<std::size_t, int ConditionTest::*>;
    /// The jumps that leave a part of the condition.
    struct Exits {
        std::vector<Jump> whenTrue;
        std::vector<Jump> whenFalse;
    };

    [[noreturn]] void fail(std::string_view cause) const {
        const auto before =
            std::ranges::count_if(text_.substr(0, at_), [](char byte) { return (byte & 0xC0) != 0x80; });
        throw ConditionError(at_ < text_.size() ? fmt::format("{}, at character {}", cause, before + 1)
                                                : fmt::format("{} at the end", cause));
    }

    void aim(std::span<const Jump> jumps, int target) {
        for (const auto& [test, member] : jumps) {
            condition_.tests[test].*member = target;
        }
    }

    int nextTest() const { return static_cast<int>(condition_.tests.size()); }

    void skipSpaces() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

    std::string_view nextWord() {
        skipSpaces();
        const std::string_view rest = text_.substr(at_);
        return rest.substr(0, std::ranges::find_if_not(rest, isWordCharacter) - rest.begin());
    }

    bool take(std::string_view token) {
        const std::string_view word = nextWord();
        const bool isNext = word.empty() ? text_.substr(at_).starts_with(token) : word == token;
        at_ += isNext ? token.size() : 0;
        return isNext;
    }

    Exits disjunction(int depth, bool isNegated) {
        Exits exits = conjunction(depth, isNegated);
        while (take("or")) {
            aim(exits.whenFalse, nextTest());
            Exits right = conjunction(depth, isNegated);
            std::ranges::copy(right.whenTrue, std::back_inserter(exits.whenTrue));
            exits.whenFalse = std::move(right.whenFalse);
        }
        return exits;
    }

    Exits conjunction(int depth, bool isNegated) {
        Exits exits = operand(depth, isNegated);
        while (take("and")) {
            aim(exits.whenTrue, nextTest());
            Exits right = operand(depth, isNegated);
            std::ranges::copy(right.whenFalse, std::back_inserter(exits.whenFalse));
            exits.whenTrue = std::move(right.whenTrue);
        }
        return exits;
    }

    Exits operand(int depth, bool isNegated) {
        if (depth > Condition::kMaxTests || nextTest() == Condition::kMaxTests) {
            fail(fmt::format("a condition has at most {0} names, and is at most {0} deep",
                             Condition::kMaxTests));
        }
        if (take("not")) {
            Exits inner = operand(depth + 1, !isNegated);
            return {std::move(inner.whenFalse), std::move(inner.whenTrue)};
        }
        if (take("(")) {
            Exits inner = disjunction(depth + 1, isNegated);
            if (!take(")")) {
                fail("expected 'and', 'or' or a closing bracket");
            }
            return inner;
        }
        const int name = indexOf(readName());
        const std::size_t test = condition_.tests.size();
        condition_.tests.push_back(
            {.name = name, .atLeast = take(">=") ? readCount() : 1, .isNegated = isNegated});
        return {{{test, &ConditionTest::ifPassed}}, {{test, &ConditionTest::ifFailed}}};
    }

    int indexOf(const std::string& name) {
        std::vector<std::string>& names = condition_.names;
        const auto index = std::ranges::find(names, name) - names.begin();
        if (index == std::ssize(names)) {
            names.push_back(name);
        }
        return static_cast<int>(index);
    }

    std::string readName() {
        const std::string_view word = nextWord();
        if (!word.empty() && !isOperatorWord(word)) {
            at_ += word.size();
            return std::string(word);
        }
        if (at_ == text_.size() || (text_[at_] != '"' && text_[at_] != '\'')) {
            fail("expected a name");
        }
        const char quote = text_[at_];
        std::string name;
        for (std::size_t end = at_ + 1; end < text_.size(); ++end) {
            if (text_[end] == quote) {
                if (name.empty()) {
                    fail("a name cannot be empty");
                }
                at_ = end + 1;
                return name;
            }
            end += text_[end] == '\\' && end + 1 < text_.size() ? 1 : 0;
            name += text_[end];
        }
        fail("this quote is never closed");
    }

    int readCount() {
        const std::string_view word = nextWord();
        const char* const last = word.data() + word.size();
        int count = -1;
        if (std::from_chars(word.data(), last, count).ptr != last || count < 0 ||
            count > Condition::kMaxCount) {
            fail(fmt::format("expected a number from 0 to {}", Condition::kMaxCount));
        }
        at_ += word.size();
        return count;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Condition condition_;
};

} // namespace

Condition Condition::parse(std::string_view text) {
    return ConditionParser(text).run();
}

std::string conditionWordFor(std::string_view name) {
    if (std::ranges::all_of(name, isWordCharacter) && !isOperatorWord(name)) {
        return std::string(name);
    }
    std::string quoted = "\"";
    for (const char character : name) {
        quoted.append(character == '"' || character == '\\' ? "\\" : "").push_back(character);
    }
    return quoted + '"';
}

std::size_t startOfLastWord(std::string_view text) {
    std::size_t start = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (quote != 0) {
            quote = text[at] == quote ? '\0' : quote;
            start = quote == 0 ? at + 1 : start;
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '"' || text[at] == '\'') {
            quote = text[at];
            start = at;
        } else if (!isWordCharacter(text[at])) {
            start = at + 1;
        }
    }
    return start;
}

} // namespace mapkiln
