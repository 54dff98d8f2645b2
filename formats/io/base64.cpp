#include "formats/io/base64.h"

#include <array>
#include <cstdint>

namespace mapkiln {

namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// By character. Any that is not a digit has a value of 64 or more.
constexpr std::array<std::uint8_t, 256> kBase64Values = [] {
    std::array<std::uint8_t, 256> values{};
    for (std::size_t character = 0; character < values.size(); ++character) {
        values[character] = static_cast<std::uint8_t>(kBase64Digits.find(static_cast<char>(character)));
    }
    return values;
}();

} // namespace

std::optional<std::string> decodeBase64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    int bitCount = 0;
    for (const char character : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        if (const unsigned value = kBase64Values[static_cast<std::uint8_t>(character)]; value < 64) {
            bits = bits << 6U | value;
            bitCount += 6;
        } else if (std::string_view(" \t\r\n").find(character) == std::string_view::npos) {
            return std::nullopt;
        }
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes += static_cast<char>(bits >> bitCount);
        }
    }
    return bytes;
}

std::string encodeBase64(std::string_view bytes) {
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? static_cast<std::uint8_t>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? kBase64Digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

} // namespace mapkiln
