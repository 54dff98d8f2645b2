#pragma once

#include "formats/import/levels/object_facts.h"
#include "formats/io/regex.h"

#include <span>
#include <variant>

namespace mapkiln {

// The smallest parts of a rule. Each parser throws a `UsageError` with the cause alone.

/// The text before and after the first `separator` that is outside quotes and regular expressions, without
/// the spaces round either.
std::pair<std::string, std::optional<std::string>> cutAt(std::string_view text, std::string_view separator);

/// The text in quotes, if a rule would otherwise take part of it for its own syntax.
std::string quotedForRule(const std::string& text);

/// What the groups of a rule's regular expressions matched, from left to right.
using Captures = std::vector<std::string>;

/// Plain text, "quoted text", text with * for any characters, or a /regular expression/ with i after it to
/// ignore case.
class TextPattern {
public:
    TextPattern() = default;
    explicit TextPattern(const std::string& written);

    const std::string& written() const { return written_; }
    /// Null unless only one text matches.
    const std::string* exact() const { return regex_ ? nullptr : &exact_; }
    std::size_t captureCount() const { return regex_ ? regex_->captureCount() : 0; }

    /// On a match, appends to `captures` if that is not null.
    bool matches(std::string_view text, Captures* captures = nullptr) const;

private:
    std::string written_;
    std::string exact_;
    std::optional<Regex> regex_;
};

/// What follows KEY=: "quoted text", @FIELD, or text in which @{FIELD} and $1 to $9 are replaced.
class RuleValue {
public:
    /// `captureCount` is how many captures the rule has. With none, a dollar sign is plain text.
    RuleValue(const std::string& written, std::size_t captureCount);

    const std::string& written() const { return written_; }
    /// Whether it is the same for every object.
    bool isConstant() const;
    /// Null unless the value is one field and nothing else.
    const std::string* wholeField() const;
    std::vector<std::string> fields() const;

    /// Empty if any field or capture that it uses is.
    std::string of(const ObjectFacts& object, std::span<const std::string> captures) const;

private:
    struct Field {
        std::string name;
    };
    /// Text, a field, or a capture's index.
    using Part = std::variant<std::string, Field, std::size_t>;

    std::string written_;
    std::vector<Part> parts_;
};

} // namespace mapkiln
