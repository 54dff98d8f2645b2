#pragma once

#include <cctype>
#include <concepts>
#include <string>
#include <string_view>

namespace mapkiln {

/// "1 cell", "2 cells".
std::string counted(std::integral auto count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// The text with its first letter in upper case.
inline std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        result.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(result.front())));
    }
    return result;
}

/// The entries' names, separated by commas, for a message that lists the choices.
template <typename Entries>
std::string namesOf(const Entries& entries) {
    std::string names;
    for (const auto& entry : entries) {
        names.append(names.empty() ? "" : ", ").append(entry.name);
    }
    return names;
}

/// The entry of a list that has this name, or null.
template <typename Entries>
const typename Entries::value_type* findNamed(const Entries& entries, std::string_view name) {
    for (const auto& entry : entries) {
        if (entry.name == name) {
            return &entry;
        }
    }
    return nullptr;
}

} // namespace mapkiln
