#include "formats/io/text_lines.h"

#include <algorithm>

namespace mapkiln {

TextSpan TextSpan::trimmed(std::string_view characters) const {
    const std::size_t end = text.find_last_not_of(characters) + 1;
    const std::size_t start = std::min(text.find_first_not_of(characters), end);
    return from(start, end - start);
}

std::optional<TextSpan> LineReader::next() {
    if (rest_.empty()) {
        return std::nullopt;
    }
    const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
    const TextSpan line{rest_.substr(0, end), {++number_, 1}};
    rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

std::vector<TextSpan> split(const TextSpan& line, char separator) {
    std::vector<TextSpan> fields;
    for (std::size_t start = 0; start <= line.text.size();) {
        const std::size_t end = std::min(line.text.find(separator, start), line.text.size());
        fields.push_back(line.from(start, end - start));
        start = end + 1;
    }
    return fields;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string upperCase(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

SourceLocation LocationFinder::at(std::size_t offset) {
    if (offset < offset_) {
        // Searching is several times as fast as `std::count` on the long lines of a map.
        const std::string_view undone = text_.substr(offset, offset_ - offset);
        int lines = 0;
        for (std::size_t end = undone.find('\n'); end != std::string_view::npos;
             end = undone.find('\n', end + 1)) {
            ++lines;
        }
        location_ = {location_.line - lines,
                     static_cast<int>(lines == 0 ? location_.column - (offset_ - offset)
                                                 : offset - text_.substr(0, offset).rfind('\n'))};
        offset_ = offset;
    }
    const std::string_view passed = text_.substr(offset_, offset - offset_);
    std::size_t lineStart = 0;
    for (std::size_t end = passed.find('\n'); end != std::string_view::npos;
         end = passed.find('\n', lineStart)) {
        location_ = {location_.line + 1, 1};
        lineStart = end + 1;
    }
    location_.column += static_cast<int>(passed.size() - lineStart);
    offset_ += passed.size();
    return location_;
}

} // namespace mapkiln
