#include "formats/import/levels/rule_text.h"

#include "formats/io/limits.h"
#include "formats/io/option_text.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace mapkiln {

namespace {

/// If a quotation or a regular expression begins at `at`, the place of its closing mark.
std::optional<std::size_t> closingMarkOf(std::string_view text, std::size_t at) {
    const char mark = text[at];
    if ((mark != '"' && mark != '/') || (at > 0 && text[at - 1] != ' ' && text[at - 1] != '=')) {
        return std::nullopt;
    }
    for (std::size_t end = at + 1; end < text.size(); end += text[end] == '\\' ? 2 : 1) {
        if (text[end] == mark) {
            return end;
        }
    }
    return std::nullopt;
}

std::optional<std::string> unquoted(std::string_view written) {
    if (!written.starts_with('"') || closingMarkOf(written, 0) != written.size() - 1) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < written.size(); ++at) {
        text += written[at] == '\\' ? written[++at] : written[at];
    }
    return text;
}

std::string expressionOfWildcards(std::string_view written) {
    std::string expression = "(?s)^";
    for (const char character : written) {
        const bool isPunctuation = std::ispunct(static_cast<unsigned char>(character)) != 0;
        expression += character == '*' ? ".*" : std::string(isPunctuation ? "\\" : "") + character;
    }
    return expression + "\\z";
}

Regex regexIn(std::string_view written) {
    const std::optional<std::size_t> end = closingMarkOf(written, 0);
    const std::string_view flags = end ? written.substr(*end + 1) : "";
    if (!end || (!flags.empty() && flags != "i")) {
        throw UsageError(
            fmt::format("the pattern {} must end in / or /i; write \\/ for a slash inside it", written));
    }
    try {
        return Regex(written.substr(1, *end - 1),
                     flags.empty() ? Regex::LetterCase::Counts : Regex::LetterCase::Ignored);
    } catch (const Regex::Error& error) {
        throw UsageError(fmt::format("{} is not a regular expression: {}", written, error.what()));
    }
}

} // namespace

std::pair<std::string, std::optional<std::string>> cutAt(std::string_view text, std::string_view separator) {
    const auto bare = [](std::string_view part) { return std::string(TextSpan{part, {}}.trimmed().text); };
    for (std::size_t at = 0; at < text.size(); at = closingMarkOf(text, at).value_or(at) + 1) {
        if (text.substr(at).starts_with(separator)) {
            return {bare(text.substr(0, at)), bare(text.substr(at + separator.size()))};
        }
    }
    return {bare(text), std::nullopt};
}

std::string quotedForRule(const std::string& text) {
    const auto holds = [spaced = ' ' + text + ' '](const char* word) {
        return spaced.find(word) != std::string::npos;
    };
    if (text.find_first_of("\"*,=@$") == std::string::npos && !text.starts_with('/') &&
        !text.starts_with(' ') && !text.ends_with(' ') &&
        std::ranges::none_of(std::array{" is ", " in ", " with ", " and ", " no ", " tiles ", " field "},
                             holds)) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' || character == '\\' ? "\\" : "") += character;
    }
    return quoted + '"';
}

TextPattern::TextPattern(const std::string& written) : written_(written), exact_(written) {
    if (std::optional<std::string> text = unquoted(written)) {
        exact_ = std::move(*text);
    } else if (written.starts_with('/') || written.find('*') != std::string::npos) {
        if (std::ssize(written) > kPatternLengthLimit.max) {
            throw UsageError(fmt::format("a pattern may have at most {} bytes", kPatternLengthLimit.max));
        }
        regex_ = written.starts_with('/') ? regexIn(written) : Regex(expressionOfWildcards(written));
    }
}

bool TextPattern::matches(std::string_view text, Captures* captures) const {
    if (!regex_ || written_ == "*") {
        return regex_ || text == exact_;
    }
    try {
        const auto groups = regex_->find(text);
        if (groups && captures != nullptr) {
            captures->insert(captures->end(), groups->begin() + 1, groups->end());
        }
        return groups.has_value();
    } catch (const Regex::Error& error) {
        throw UsageError(fmt::format("a rule's pattern {} cannot be matched with '{}': {}", written_,
                                     text.substr(0, 60), error.what()));
    }
}

RuleValue::RuleValue(const std::string& written, std::size_t captureCount) : written_(written) {
    if (std::optional<std::string> text = unquoted(written)) {
        parts_ = {std::move(*text)};
        return;
    }
    if (written.starts_with('@') && !written.starts_with("@{")) {
        parts_ = {Field{written.substr(1)}};
        return;
    }
    for (std::string_view rest = written; !rest.empty();) {
        std::size_t length = std::max<std::size_t>(rest.find_first_of("@$"), 1);
        if (rest.starts_with("@{")) {
            const std::size_t end = rest.find('}');
            if (end == std::string_view::npos) {
                throw UsageError(fmt::format("'{}' has no closing brace", written));
            }
            parts_.emplace_back(Field{std::string(rest.substr(2, end - 2))});
            length = end + 1;
        } else if (const auto number = numberIn<std::size_t>(rest.substr(1, 1));
                   rest.starts_with('$') && number && captureCount > 0) {
            if (*number < 1 || *number > captureCount) {
                throw UsageError(fmt::format("there is no capture ${}; the patterns have $1 to ${}", *number,
                                             captureCount));
            }
            parts_.emplace_back(*number - 1);
            length = 2;
        } else {
            parts_.emplace_back(std::string(rest.substr(0, length)));
        }
        rest.remove_prefix(std::min(length, rest.size()));
    }
}

bool RuleValue::isConstant() const {
    return std::ranges::all_of(parts_,
                               [](const Part& part) { return std::holds_alternative<std::string>(part); });
}

const std::string* RuleValue::wholeField() const {
    const Field* field = parts_.size() == 1 ? std::get_if<Field>(&parts_.front()) : nullptr;
    return field != nullptr ? &field->name : nullptr;
}

std::vector<std::string> RuleValue::fields() const {
    std::vector<std::string> names;
    for (const Part& part : parts_) {
        if (const Field* field = std::get_if<Field>(&part)) {
            names.push_back(field->name);
        }
    }
    return names;
}

std::string RuleValue::of(const ObjectFacts& object, std::span<const std::string> captures) const {
    std::string value;
    for (const Part& part : parts_) {
        if (const auto* text = std::get_if<std::string>(&part)) {
            value += *text;
            continue;
        }
        const Field* field = std::get_if<Field>(&part);
        const std::string replaced =
            field != nullptr ? fieldOf(object, field->name) : captures[std::get<std::size_t>(part)];
        if (replaced.empty()) {
            return "";
        }
        value += replaced;
    }
    return value;
}

} // namespace mapkiln
