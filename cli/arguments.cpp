#include "cli/arguments.h"

#include "bake/base/wording.h"
#include "formats/art/art.h"
#include "formats/io/text_lines.h"
#include "formats/maps/map_format.h"

#include <fmt/format.h>

#include <charconv>

namespace mapkiln {

namespace {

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

int parseNumber(const std::string& text, std::string_view option, int min, int max) {
    const std::optional<int> number = numberIn<int>(text);
    if (!number || *number < min || *number > max) {
        throw UsageError(
            fmt::format("{} takes a whole number from {} to {}, not '{}'", option, min, max, text));
    }
    return *number;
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
    others.push_back({"--wrap", "For rooms: the world wraps at its edges", &wraps_});
    others.push_back({"--profile", "Read the grid as one of " + namesOf(kProfiles), &profile_, "NAME"});
    others.push_back({"--layer", "The layer that holds the walls", &layer_, "NAME"});
    others.push_back(
        {"--walls", "The tile values that are walls, as in 1,5-9 (default: all but empty)", &walls_, "LIST"});
    others.push_back(
        {"--gaps", "What fills the gaps between the maps of a world (default: wall)", &gaps_, "wall|open"});
    others.push_back({"--world", "For LDtk: which world (default: the first)", &world_, "NAME"});
    others.push_back({"--depth", "For LDtk: the levels' depth (default: 0)", &depth_, "N"});
    return others;
}

ImportOptions MapArgument::options() const {
    ImportOptions options;
    options.wraps = wraps_;
    if (!profile_.empty()) {
        options.profile = parseProfile(profile_);
    }
    if (!screen_.empty()) {
        options.screenSize = parseSize(screen_, "--screen");
    }
    if (!layer_.empty()) {
        options.layer = layer_;
    }
    if (!walls_.empty()) {
        if (options.walls = WallValues::parse(walls_); !options.walls) {
            throw UsageError(
                fmt::format("--walls takes numbers and ranges, such as 1,5-9, not '{}'", walls_));
        }
    }
    if (gaps_ == "wall" || gaps_ == "open") {
        options.gaps = gaps_ == "wall" ? Tile::Wall : Tile::Open;
    } else if (!gaps_.empty()) {
        throw UsageError(fmt::format("--gaps takes wall or open, not '{}'", gaps_));
    }
    if (!world_.empty()) {
        options.world = world_;
    }
    if (!depth_.empty()) {
        options.depth = parseNumber(depth_, "--depth", -9999, 9999);
    }
    return options;
}

Import MapArgument::read(const SourceFile& file) const {
    return importMap(file, options());
}

Import MapArgument::load(const std::filesystem::path& path, const Console& console, FileStore& files,
                         const std::filesystem::path& name) const {
    const ImportOptions wanted = options();
    SourceFile file{name.empty() ? path : name, readFile(path).bytes};
    Import import = importMap(file, wanted);
    for (const std::string& note : import.source.notes) {
        console.err << fmt::format("{}: note: {}\n", toUtf8(file.path), note);
    }
    files.noteRead({path, std::move(file.bytes)}, import);
    return import;
}

Parameter gameArtParameter(std::filesystem::path& folder) {
    return {"--game-art", "The game's folder, whose meshes take the place of the built-in ones", &folder,
            "DIR"};
}

void printNotes(std::span<const FileNote> notes, const Console& console) {
    for (const FileNote& note : notes) {
        console.err << fmt::format("{}: note: {}\n", note.where, note.text);
    }
}

} // namespace mapkiln
