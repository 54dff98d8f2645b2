#pragma once

#include "bake/base/colours.h"
#include "bake/base/wording.h"
#include "formats/io/json_reader.h"

#include <fmt/core.h>

namespace mapkiln {

// Small values that several parts of a map's file have.

/// The entry of a list that the string names.
template <typename Entries>
const typename Entries::value_type& readChoice(const JsonValue& value, const Entries& entries) {
    const auto* entry = findNamed(entries, value.string());
    if (entry == nullptr) {
        value.fail(fmt::format("{} is not a {}; use one of {}", value.dump(), value.key(), namesOf(entries)));
    }
    return *entry;
}

inline Colour readHexColour(const JsonValue& value) {
    const std::string text = value.string();
    if (text.size() != 7 || text[0] != '#' ||
        text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
        value.fail(fmt::format(R"({} is not a colour; write one as "#4db3e6")", value.dump()));
    }
    return Colour::hex(static_cast<std::uint32_t>(std::stoul(text.substr(1), nullptr, 16)));
}

inline std::string writeHexColour(Colour colour) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}")", colour.red, colour.green, colour.blue);
}

} // namespace mapkiln
