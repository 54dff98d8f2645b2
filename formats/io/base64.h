#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mapkiln {

/// Returns nothing if the text holds anything but base64, its padding and white space.
std::optional<std::string> decodeBase64(std::string_view text);
/// On one line, with padding.
std::string encodeBase64(std::string_view bytes);

} // namespace mapkiln
