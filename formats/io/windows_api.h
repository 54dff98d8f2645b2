#pragma once

// Only the *_windows.cpp files may include this header: <windows.h> makes macros of many common words.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace mapkiln::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null if the call that made the handle failed.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// In POSIX's terms where there are any, so that a message is the same on every system.
inline std::error_code lastWindowsError() {
    const std::error_condition error =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    return {error.value(), error.category()};
}

/// Throws the last error unless a call's result is true.
template <typename Result>
Result orThrow(Result result) {
    if (!result) {
        throw std::system_error(lastWindowsError());
    }
    return result;
}

/// Bytes that are not UTF-8 become U+FFFD.
inline std::wstring toWide(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

inline std::string fromWide(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

/// Calls a function that fills a buffer with a path or a variable and returns its length. Empty if it fails.
inline std::wstring textFrom(const auto& fill) {
    constexpr DWORD kLongestText = 32768;
    std::wstring text(kLongestText, L'\0');
    const DWORD length = fill(text.data(), kLongestText);
    return text.substr(0, length < kLongestText ? length : 0);
}

} // namespace mapkiln::platform
