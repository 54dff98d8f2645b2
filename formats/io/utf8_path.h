#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mapkiln {

// Text is UTF-8 everywhere in the project. `path::string()` and `path(std::string)` use the local code page
// on Windows, so paths and text are converted only through these two.

/// With forward slashes, which Windows, Make and Ninja all accept.
inline std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace mapkiln
