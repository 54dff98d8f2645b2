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
    std::u8string name(text.begin(), text.end());
#ifdef _WIN32
    try {
        return name;
    } catch (const std::filesystem::filesystem_error&) {
        // Text that is not UTF-8 can name no file on Windows, and neither can a question mark.
        name.assign(text.begin(), text.end());
        for (char8_t& byte : name) {
            byte = byte < 0x80 ? byte : u8'?';
        }
    }
#endif
    return name;
}

} // namespace mapkiln
