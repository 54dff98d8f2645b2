#include "cli/arguments.h"

#include "bake/map/wording.h"
#include "formats/maps/map_format.h"

#include <fmt/format.h>

#include <charconv>

namespace mapkiln {

namespace {

template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<std::pair<int, int>> pairIn(std::string_view text, std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<int> first = numberIn<int>(text.substr(0, split));
    const std::optional<int> second = numberIn<int>(text.substr(split + 1));
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

} // namespace

Profile parseProfile(const std::string& text) {
    const Profile* profile = findNamed(kProfiles, text);
    if (profile == nullptr) {
        throw UsageError(fmt::format("unknown profile '{}'; the profiles are {}", text, namesOf(kProfiles)));
    }
    return *profile;
}

Size parseSize(const std::string& text, std::string_view option) {
    const auto [width, height] = pairIn(text, "xX").value_or(std::pair(0, 0));
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxSide) {
        throw UsageError(fmt::format("{} takes a size such as 16x12, each side from 1 to {}, not '{}'",
                                     option, kMaxSide, text));
    }
    return {width, height};
}

Cell parseCell(const std::string& text, const Geometry& geometry) {
    const std::optional<std::pair<int, int>> pair = pairIn(text, ",");
    if (!pair) {
        throw UsageError(fmt::format("a cell is X,Y, such as 12,7, not '{}'", text));
    }
    const Cell cell{pair->first, pair->second};
    if (const std::optional<std::string> refusal = geometry.whyOutside(cell)) {
        throw UsageError(*refusal);
    }
    return cell;
}

std::uint32_t parseSeed(const std::string& text) {
    const std::optional<std::uint32_t> seed = numberIn<std::uint32_t>(text);
    if (!seed) {
        throw UsageError(fmt::format("a seed is a whole number from 0 to {}, not '{}'", UINT32_MAX, text));
    }
    return *seed;
}

std::vector<Parameter> MapArgument::with(std::vector<Parameter> others, const std::string& name) {
    std::vector<std::string_view> endings;
    for (const MapFormat& format : mapFormats()) {
        endings.push_back(format.endings.front());
    }
    others.insert(others.begin(),
                  {name, fmt::format("The map to read ({})", fmt::join(endings, ", ")), &path_});
    others.push_back({"--screen", "Read the grid as rooms, with screens of this size", &screen_, "WxH"});
    others.push_back({"--wrap", "Make a world read as rooms wrap", &wraps_});
    others.push_back({"--profile", "Read the grid as one of " + namesOf(kProfiles), &profile_, "NAME"});
    return others;
}

Map MapArgument::load() const {
    ImportOptions options;
    options.wraps = wraps_;
    if (!profile_.empty()) {
        options.profile = parseProfile(profile_);
    }
    if (!screen_.empty()) {
        options.screenSize = parseSize(screen_, "--screen");
    }
    return loadMap(path_, options);
}

void saveWithNote(const Map& map, const std::string& path, const Console& console) {
    if (const std::vector<std::string> lost = saveMap(map, path); !lost.empty()) {
        console.err << fmt::format("{}: note: this format has no place for {}\n", path,
                                   fmt::join(lost, ", "));
    }
}

} // namespace mapkiln
