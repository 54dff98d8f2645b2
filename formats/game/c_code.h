#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// A range of bytes in a text.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// C source with its comments and the contents of its literals blanked out, so that a search finds only code.
/// Offsets count bytes of the original source.
class CCode {
public:
    explicit CCode(std::string_view source);

    const std::string& text() const { return text_; }
    /// Each place where these tokens follow each other, with any white space between them.
    std::vector<TextRange> findAll(const std::vector<std::string_view>& tokens) const;
    /// The offset of the bracket that closes the one at `opening`, which is ( or {.
    std::optional<std::size_t> closingBracket(std::size_t opening) const;
    /// The offset of the first character from `offset` on that is not white space, or else the end.
    std::size_t skipSpace(std::size_t offset) const;

private:
    std::optional<std::size_t> endOfTokens(std::size_t offset,
                                           const std::vector<std::string_view>& tokens) const;

    std::string text_;
};

bool isIdentifierCharacter(char character);

} // namespace mapkiln
