// This is not a library's C parser, because it must find arrays in one file that may not compile, without its
// headers, and keep the place of each value.

#include "formats/io/c_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace mapkiln {

namespace {

bool isIdentifierChar(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

std::size_t blockCommentLength(std::string_view text) {
    return std::min(text.find("*/", 2), text.size() - 2) + 2;
}

/// Returns the length of a `//` comment or a preprocessor line, including backslash continuations.
std::size_t restOfLineLength(std::string_view text) {
    std::size_t length = 1;
    for (std::string_view rest = text.substr(1);
         !rest.empty() && rest.front() != '\n' && rest.front() != '\r'; rest = text.substr(length)) {
        if (rest.starts_with("\\\r\n")) {
            length += 3;
        } else if (rest.starts_with("\\\n") || rest.starts_with("\\\r")) {
            length += 2;
        } else {
            length += text.front() == '#' && rest.starts_with("/*") ? blockCommentLength(rest) : 1;
        }
    }
    return length;
}

/// The length of the word, number, string, comment or preprocessor line that the text begins with.
std::size_t tokenLength(std::string_view text) {
    if (text.starts_with("/*")) {
        return blockCommentLength(text);
    }
    if (text.starts_with("//") || text.front() == '#') {
        return restOfLineLength(text);
    }
    std::size_t length = 1;
    if (text.front() == '"' || text.front() == '\'') {
        for (; length < text.size() && text[length] != text.front() && text[length] != '\n'; ++length) {
            length += text[length] == '\\' ? 1 : 0;
        }
        ++length;
    } else if (isIdentifierChar(text.front())) {
        const bool isNumber = std::isdigit(static_cast<unsigned char>(text.front())) != 0;
        while (length < text.size() &&
               (isIdentifierChar(text[length]) || (isNumber && text[length] == '\''))) {
            ++length;
        }
    }
    return std::min(length, text.size());
}

/// Returns the nesting depth inside `#if 0` after this preprocessor line.
int depthAfter(std::string_view directive, int depth) {
    std::string words(directive.substr(0, directive.find('/')));
    std::erase_if(words, [](char character) { return !isIdentifierChar(character); });
    if (depth == 0) {
        return words == "if0" ? 1 : 0;
    }
    if (words.starts_with("if")) {
        return depth + 1;
    }
    return words.starts_with("endif") || (depth == 1 && words.starts_with("el")) ? depth - 1 : depth;
}

void readDefine(const TextSpan& directive, CSource& source) {
    constexpr std::string_view kKeyword = "define";
    const TextSpan line =
        directive.from(1, std::min(directive.text.find("/*"), directive.text.find("//")) - 1).trimmed();
    if (line.text.starts_with(kKeyword)) {
        const TextSpan rest = line.from(kKeyword.size()).trimmed();
        const std::string_view name = rest.text.substr(0, rest.text.find_first_of(" \t"));
        source.defined[name] = rest.from(name.size()).trimmed(" \t()");
    }
}

std::vector<TextSpan> tokensOf(const SourceFile& file, CSource& source) {
    const std::string_view text = file.text();
    std::vector<TextSpan> tokens;
    LocationFinder locations(text);
    int disabled = 0;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n\f", at)) != std::string_view::npos;) {
        const std::string_view token = text.substr(at, tokenLength(text.substr(at)));
        if (token.front() == '#') {
            if (disabled = depthAfter(token, disabled); disabled == 0) {
                kCTokenLimit.check(source.defined.size(), file.path, locations.at(at));
                readDefine({token, locations.at(at)}, source);
            }
        } else if (disabled == 0 && !token.starts_with("//") && !token.starts_with("/*")) {
            kCTokenLimit.check(tokens.size() + 1, file.path, locations.at(at));
            tokens.push_back({token, locations.at(at)});
        }
        at += token.size();
    }
    return tokens;
}

using Tokens = std::span<const TextSpan>;

/// What follows `NAME[…][…] =`, if that is how the tokens begin and a brace comes next.
Tokens initialiserAfter(Tokens tokens) {
    std::size_t at = 1;
    const auto is = [&](std::string_view text) { return at < tokens.size() && tokens[at].text == text; };
    if (!isIdentifierChar(tokens.front().text.front()) || !is("[")) {
        return {};
    }
    for (; is("["); ++at) {
        for (++at; at < tokens.size() && !is("]") && !is("["); ++at) {
        }
    }
    // An attribute such as PROGMEM may come before the `=`, and C++ allows the `=` to be omitted.
    at += at < tokens.size() && isIdentifierChar(tokens[at].text.front()) ? 1 : 0;
    at += is("=") ? 1 : 0;
    return is("{") ? tokens.subspan(at) : Tokens{};
}

/// Consumes the initialiser from `tokens`.
void readInitialiser(Tokens& tokens, CArray& array, const SourceFile& file) {
    bool beginsRow = true;
    bool beginsValue = true;
    for (int depth = 0; !tokens.empty(); tokens = tokens.subspan(1)) {
        const TextSpan& token = tokens.front();
        if (token.text == "{" || token.text == "}") {
            if (depth += token.text == "{" ? 1 : -1; depth == 0) {
                return;
            }
            beginsRow = beginsValue = true;
        } else if (token.text == ",") {
            beginsValue = true;
        } else if (std::exchange(beginsValue, false)) {
            (std::exchange(beginsRow, false) ? array.rows.emplace_back() : array.rows.back())
                .push_back(token);
        } else {
            // An expression, or two numbers with no comma, is kept whole so that it can be refused whole.
            std::string_view& value = array.rows.back().back().text;
            value = {value.begin(), token.text.end()};
        }
    }
    throw FileError(file.path, array.location, fmt::format("the braces of {} are never closed", array.name));
}

std::optional<std::uint64_t> literalIn(std::string_view literal) {
    std::string digits = lowerCase(literal);
    std::erase(digits, '\'');
    digits.erase(digits.find_last_not_of("ul") + 1);
    if (digits == "true" || digits == "false") {
        return digits == "true" ? 1 : 0;
    }
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        return numberIn<std::uint64_t>(digits.substr(2), digits[1] == 'x' ? 16 : 2);
    }
    return numberIn<std::uint64_t>(digits, digits.starts_with('0') ? 8 : 10);
}

} // namespace

CSource scanCSource(const SourceFile& file) {
    CSource source;
    const std::vector<TextSpan> all = tokensOf(file, source);
    for (Tokens tokens = all; !tokens.empty(); tokens = tokens.subspan(1)) {
        if (const Tokens initialiser = initialiserAfter(tokens); !initialiser.empty()) {
            source.arrays.push_back({tokens.front().text, tokens.front().location, {}});
            tokens = initialiser;
            readInitialiser(tokens, source.arrays.back(), file);
        } else if (tokens.size() > 3 && tokens[1].text == "=" && tokens[2].text == "=" &&
                   literalIn(tokens[3].text)) {
            source.asserted[tokens.front().text] = *literalIn(tokens[3].text);
        }
    }
    return source;
}

std::uint64_t cLiteralValue(const TextSpan& literal, const SourceFile& file) {
    const std::optional<std::uint64_t> value = literalIn(literal.text);
    if (!value) {
        throw FileError(
            file.path, literal.location,
            fmt::format(
                "'{}' is not a plain number; names and expressions cannot be worked out here",
                literal.text.substr(0, std::min<std::size_t>(literal.text.find_first_of("\r\n"), 30))));
    }
    return *value;
}

} // namespace mapkiln
