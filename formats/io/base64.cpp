#include "formats/io/base64.h"

extern "C" {
#include <b64/cdecode.h>
}

#include <algorithm>

namespace mapkiln {

std::optional<std::string> decodeBase64(std::string_view text) {
    // libb64 skips what it does not know, which would turn damage into other data.
    const std::string_view digits = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    if (!std::all_of(digits.begin(), digits.end(), [](char mark) {
            return (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z') ||
                   (mark >= '0' && mark <= '9') ||
                   std::string_view("+/ \t\r\n").find(mark) != std::string_view::npos;
        })) {
        return std::nullopt;
    }
    std::string bytes(digits.size() + 1, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(digits.data(), static_cast<int>(digits.size()), bytes.data(), &state));
    return bytes;
}

} // namespace mapkiln
