#include "formats/io/base64.h"

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

#include <algorithm>

namespace mapkiln {

std::optional<std::string> decodeBase64(std::string_view text) {
    // libb64 skips invalid characters, which would silently turn corrupt input into different data.
    const std::string_view digits = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    if (!std::all_of(digits.begin(), digits.end(), [](char character) {
            return (character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z') ||
                   (character >= '0' && character <= '9') ||
                   std::string_view("+/ \t\r\n").find(character) != std::string_view::npos;
        })) {
        return std::nullopt;
    }
    std::string bytes(digits.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(digits.data(), static_cast<int>(digits.size()), bytes.data(), &state));
    return bytes;
}

std::string encodeBase64(std::string_view bytes) {
    std::string text(2 * bytes.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    const auto length =
        base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    text.resize(length + base64_encode_blockend(text.data() + length, &state));
    std::erase(text, '\n');
    return text;
}

} // namespace mapkiln
