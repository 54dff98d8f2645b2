#include "formats/io/printable.h"

#include <array>
#include <bit>

namespace mapkiln {

namespace {

bool isPrintable(char32_t point) {
    const auto isIn = [&](char32_t first, char32_t last) { return point >= first && point <= last; };
    return point >= 0x20 && point <= 0x10FFFF && !isIn(0x7F, 0x9F) && !isIn(0x2028, 0x202E) &&
           !isIn(0x2066, 0x2069) && !isIn(0xD800, 0xDFFF) && !isIn(0xFFFE, 0xFFFF);
}

} // namespace

std::string printable(std::string_view text) {
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
    std::string safe;
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        const std::size_t ones = std::countl_one(first);
        char32_t point = first & (0x7FU >> ones);
        std::size_t length = 1;
        for (; length < ones && length < text.size() && (text[length] & 0xC0) == 0x80; ++length) {
            point = point << 6U | (text[length] & 0x3FU);
        }
        const bool isWhole =
            ones == 0 || (length == ones && ones > 1 && ones < 5 && point >= kLeastOfLength[ones]);
        safe += isWhole && isPrintable(point) ? text.substr(0, length) : "\xEF\xBF\xBD";
        text.remove_prefix(length);
    }
    return safe;
}

} // namespace mapkiln
