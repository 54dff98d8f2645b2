#include "bake/overlays/entity_colours.h"

#include "bake/map/condition.h"
#include "bake/overlays/palette.h"

#include <cctype>

namespace mapkiln {

namespace {

struct NamedColour {
    std::string_view word;
    Colour colour;
};

/// In contrasting pairs, for a name and its negation. All are light enough for a dark icon.
constexpr std::array kNameColours{
    NamedColour{"red", Colour::hex(0xFF6B5E)},
    NamedColour{"blue", kSkyBlue},
    NamedColour{"yellow", kYellow},
    NamedColour{"purple", Colour::hex(0xA77BEE)},
    NamedColour{"green", Colour::hex(0x6CC24A)},
    NamedColour{"pink", Colour::hex(0xF29AC8)},
    NamedColour{"orange", kOrange},
    NamedColour{"teal", Colour::hex(0x7FE0C4)},
    NamedColour{"gold", Colour::hex(0xD9BE5B)},
    NamedColour{"silver", Colour::hex(0xA9B8D6)},
};

std::size_t colourIndexOf(std::string_view name) {
    std::string words = " ";
    // FNV-1a. With this offset, "key" is yellow and "raft" is blue.
    std::uint32_t hash = 175;
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        words += std::isalpha(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
        hash = (hash ^ byte) * 0x01000193;
    }
    words += ' ';
    const auto* const named = std::ranges::find_if(kNameColours, [&](const NamedColour& entry) {
        return words.find(' ' + std::string(entry.word) + ' ') != std::string::npos;
    });
    return named != kNameColours.end() ? named - kNameColours.begin() : (hash >> 8U) % kNameColours.size();
}

} // namespace

Colour colourOfName(std::string_view name, bool isNegated) {
    return kNameColours[colourIndexOf(name) ^ (isNegated ? 1U : 0U)].colour;
}

Colour entityColour(const Entity& entity) {
    if (entity.type == EntityType::Gate) {
        const Condition condition = Condition::parse(entity.when());
        return colourOfName(condition.names.front(), condition.tests.front().isNegated);
    }
    const std::string name = entity.item() + entity.flag();
    return name.empty() ? entity.info().colour : colourOfName(name);
}

} // namespace mapkiln
