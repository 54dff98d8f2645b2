#include "formats/import/levels/wall_values.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace mapkiln {

namespace {

std::optional<std::pair<TileValue, TileValue>> rangeIn(const TextSpan& text) {
    const std::vector<TextSpan> ends = split(text, '-');
    const auto min = numberIn<TileValue>(ends.front().trimmed().text);
    const auto max = numberIn<TileValue>(ends.back().trimmed().text);
    return ends.size() <= 2 && min && max && *min <= *max ? std::optional(std::pair(*min, *max))
                                                          : std::nullopt;
}

bool hasName(const std::vector<std::string>& names, std::string_view wanted) {
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return name.size() == wanted.size() && lowerCase(name) == lowerCase(wanted);
    });
}

} // namespace

bool WallValues::Item::matches(const ValueMeaning& meaning) const {
    if (!range) {
        return hasName(meaning.names, text) || hasName(meaning.setNames, text) ||
               (text == kSolid && !meaning.solidBecause.empty());
    }
    const TileValue number = set.empty() ? meaning.value : meaning.id;
    return number >= range->first && number <= range->second &&
           (set.empty() || hasName(meaning.setNames, set));
}

std::optional<WallValues> WallValues::parse(std::string_view list) {
    constexpr std::size_t kMaxItems = 4096;
    WallValues values;
    values.text_ = list;
    // A tile set's name covers the numbers that follow it.
    std::string set;
    for (const TextSpan& field : split({list, {}}, ',')) {
        const TextSpan entry = field.trimmed();
        const std::size_t start = entry.text.rfind(':') + 1;
        const auto range = rangeIn(entry.from(start));
        const bool looksLikeNumbers =
            entry.text.find_first_not_of("0123456789- ", start) == std::string_view::npos;
        if ((!range && looksLikeNumbers) || values.items_.size() == kMaxItems) {
            return std::nullopt;
        }
        if (!range || start > 0) {
            set = range ? entry.text.substr(0, start - 1) : "";
        }
        values.items_.push_back(
            {start == 0 && !set.empty() ? fmt::format("{}:{}", set, entry.text) : std::string(entry.text),
             set, range});
    }
    return values;
}

bool WallValues::contains(const ValueMeaning& meaning) const {
    return std::any_of(items_.begin(), items_.end(), [&](const Item& item) { return item.matches(meaning); });
}

bool WallValues::hasStoredNumbers() const {
    return std::any_of(items_.begin(), items_.end(), std::mem_fn(&Item::isStoredNumber));
}

} // namespace mapkiln
