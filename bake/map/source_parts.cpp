#include "bake/map/source_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace mapkiln {

namespace {

std::optional<int> coordinateIn(std::string_view text) {
    constexpr int kFarthest = 1 << 29;
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole && value > -kFarthest && value < kFarthest ? std::optional(value) : std::nullopt;
}

} // namespace

const SourcePart* SourceLayout::partAt(Cell cell) const {
    const auto found = std::find_if(parts.begin(), parts.end(),
                                    [&](const SourcePart& part) { return part.area.contains(cell); });
    return found == parts.end() ? nullptr : &*found;
}

bool SourceLayout::isTrivial() const {
    return parts.empty() || (parts.size() == 1 && parts.front().ownOrigin == Cell{});
}

std::string SourceLayout::nameOf(Cell cell) const {
    const SourcePart* part = isTrivial() ? nullptr : partAt(cell);
    return part == nullptr ? toString(cell)
                           : fmt::format("{} in {}", toString(part->ownCell(cell)), part->name);
}

std::optional<Cell> SourceLayout::cellNamed(std::string_view text) const {
    const std::size_t start = text.rfind(':') + 1;
    const std::size_t comma = text.find(',', start);
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<int> x = coordinateIn(text.substr(start, comma - start));
    const std::optional<int> y = coordinateIn(text.substr(comma + 1));
    if (!x || !y) {
        return std::nullopt;
    }
    for (const SourcePart& part : parts) {
        if (start > 0 && part.name == text.substr(0, start - 1)) {
            return part.worldCell({*x, *y});
        }
    }
    return start == 0 ? std::optional(Cell{*x, *y}) : std::nullopt;
}

} // namespace mapkiln
