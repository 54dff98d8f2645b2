#include "bake/map/styles.h"

namespace mapkiln {

std::optional<StyleId> styleNamed(const Styles& styles, std::string_view name) {
    for (const auto& [id, style] : styles) {
        if (style.name == name) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<StyleId> unusedStyleId(const Styles& styles) {
    const int highest = styles.empty() ? 0 : styles.rbegin()->first;
    for (int step = 0; step < kMaxStyles; ++step) {
        if (const auto id = static_cast<StyleId>((highest + step) % kMaxStyles + 1); !styles.contains(id)) {
            return id;
        }
    }
    return std::nullopt;
}

std::string unusedStyleName(const Styles& styles, const std::string& name) {
    std::string unused = name;
    for (int number = 2; styleNamed(styles, unused); ++number) {
        unused = name + ' ' + std::to_string(number);
    }
    return unused;
}

std::optional<StyleId> adoptStyle(Styles& styles, const Style& style) {
    // An earlier adoption may have had to number the name.
    Style adopted = style;
    for (int number = 2; const std::optional<StyleId> id = styleNamed(styles, adopted.name); ++number) {
        if (styles.at(*id) == adopted) {
            return id;
        }
        adopted.name = style.name + ' ' + std::to_string(number);
    }
    const std::optional<StyleId> id = unusedStyleId(styles);
    if (id) {
        styles.emplace(*id, std::move(adopted));
    }
    return id;
}

StyleId styleIdAt(const Map& map, Cell cell) {
    if (const StyleId own = map.styles[cell]; own != kNoStyle || map.districts.empty()) {
        return own;
    }
    const District* district = map.districtAt(cell);
    return district != nullptr ? district->style : kNoStyle;
}

bool isPainted(const Map& map) {
    return !map.styles.empty() || !map.turns.empty() ||
           (!map.districts.empty() &&
            std::ranges::any_of(map.settings.design.districts,
                                [](const auto& entry) { return entry.second.style != kNoStyle; }));
}

} // namespace mapkiln
