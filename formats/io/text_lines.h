#pragma once

#include "formats/io/file_error.h"

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace mapkiln {

/// Part of a text, with where it begins.
struct TextSpan {
    std::string_view text;
    SourceLocation location;

    /// The part from an offset on. The text must be one line.
    TextSpan from(std::size_t offset, std::size_t length = std::string_view::npos) const {
        return {text.substr(offset, length), {location.line, location.column + static_cast<int>(offset)}};
    }
    TextSpan trimmed(std::string_view characters = " \t") const;
};

/// Iterates over the lines of a text. Accepts LF, CRLF and CR line ends, and strips them.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}

    std::optional<TextSpan> next();

private:
    std::string_view rest_;
    int number_ = 0;
};

std::vector<TextSpan> split(const TextSpan& line, char separator);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// Returns nothing unless the whole text is a number that fits. Independent of the locale.
template <typename Number>
std::optional<Number> numberIn(std::string_view text, auto... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Converts byte offsets to lines and columns. It is fast when each offset is near the last.
class LocationFinder {
public:
    explicit LocationFinder(std::string_view text) : text_(text) {}

    SourceLocation at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    SourceLocation location_{1, 1};
};

} // namespace mapkiln
