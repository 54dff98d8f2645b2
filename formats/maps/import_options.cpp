#include "formats/maps/import_options.h"

#include "formats/io/text_lines.h"

#include <algorithm>

namespace mapkiln {

std::optional<WallValues> WallValues::parse(std::string_view list) {
    WallValues values;
    for (const TextSpan& item : split({list, {}}, ',')) {
        const std::vector<TextSpan> ends = split(item, '-');
        const auto min = numberIn<TileValue>(ends.front().trimmed().text);
        const auto max = numberIn<TileValue>(ends.back().trimmed().text);
        if (ends.size() > 2 || !min || !max || *min > *max) {
            return std::nullopt;
        }
        values.ranges_.emplace_back(*min, *max);
    }
    return values;
}

bool WallValues::contains(TileValue value) const {
    return std::any_of(ranges_.begin(), ranges_.end(),
                       [&](const auto& range) { return value >= range.first && value <= range.second; });
}

ImportOptions ImportOptions::orElse(const Profile& own, const Geometry& geometry) const {
    ImportOptions wanted = *this;
    wanted.profile = profile.value_or(screenSize ? kRooms : own);
    wanted.screenSize = screenSize.value_or(geometry.screenSize);
    wanted.wraps = wraps || (geometry.wraps && !screenSize);
    return wanted;
}

} // namespace mapkiln
