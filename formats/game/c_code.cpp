#include "formats/game/c_code.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// The offset of a literal's closing quote, or of the end of its line.
std::size_t endOfLiteral(std::string_view source, std::size_t quote) {
    std::size_t end = quote + 1;
    while (end < source.size() && source[end] != source[quote] && source[end] != '\n') {
        end += source[end] == '\\' ? 2 : 1;
    }
    return std::min(end, source.size());
}

} // namespace

bool isIdentifierCharacter(char character) {
    return character == '_' || (character >= '0' && character <= '9') ||
           (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

CCode::CCode(std::string_view source) : text_(source) {
    const auto blank = [&](std::size_t begin, std::size_t end) {
        text_.replace(begin, end - begin, end - begin, ' ');
    };
    for (std::size_t at = 0, next = 1; at < source.size(); at = next++) {
        if (source.substr(at, 2) == "/*") {
            next = std::min(source.find("*/", at + 2), source.size() - 2) + 2;
            blank(at, next);
        } else if (source.substr(at, 2) == "//") {
            next = std::min(source.find('\n', at), source.size());
            blank(at, next);
        } else if (source[at] == '"' || source[at] == '\'') {
            next = endOfLiteral(source, at) + 1;
            blank(at + 1, next - 1);
        }
    }
}

std::size_t CCode::skipSpace(std::size_t offset) const {
    return std::min(text_.find_first_not_of(" \t\r\n", offset), text_.size());
}

std::optional<std::size_t> CCode::endOfTokens(std::size_t offset,
                                              const std::vector<std::string_view>& tokens) const {
    for (const std::string_view token : tokens) {
        const std::size_t begin = skipSpace(offset);
        if (text_.compare(begin, token.size(), token) != 0) {
            return std::nullopt;
        }
        offset = begin + token.size();
        if (isIdentifierCharacter(token.front()) && ((begin > 0 && isIdentifierCharacter(text_[begin - 1])) ||
                                                     isIdentifierCharacter(text_[offset]))) {
            return std::nullopt;
        }
    }
    return offset;
}

std::vector<TextRange> CCode::findAll(const std::vector<std::string_view>& tokens) const {
    std::vector<TextRange> found;
    for (std::size_t at = text_.find(tokens.front()); at != std::string::npos;
         at = text_.find(tokens.front(), at + 1)) {
        if (const std::optional<std::size_t> end = endOfTokens(at, tokens)) {
            found.push_back({at, *end});
        }
    }
    return found;
}

std::optional<std::size_t> CCode::closingBracket(std::size_t opening) const {
    const char closing = text_[opening] == '(' ? ')' : '}';
    int depth = 0;
    for (std::size_t at = opening; at < text_.size(); ++at) {
        depth += text_[at] == text_[opening] ? 1 : 0;
        if (text_[at] == closing && --depth == 0) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace mapkiln
