#include "formats/import/tiled/tiled_world.h"

#include "formats/import/tiled/tiled_map.h"
#include "formats/io/file_tree.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"
#include "formats/io/regex.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace mapkiln {

namespace {

struct MapPlacement {
    std::string name;
    /// In pixels.
    std::int64_t x;
    std::int64_t y;
    std::optional<SourcePoint> size = {};
};

std::optional<SourcePoint> sizeIn(const JsonValue& entry, std::string_view width, std::string_view height) {
    return entry.find(width) && entry.find(height)
               ? std::optional(SourcePoint{entry[width].real(), entry[height].real()})
               : std::nullopt;
}

std::set<std::string> namesInFolder(const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const FolderEntry& entry : fileTree().entriesOf(folder, unreadable)) {
        names.insert(toUtf8(entry.name));
    }
    return names;
}

/// Editors and merges leave files such as map.tmx~ beside the maps.
bool isBackup(const std::string& name) {
    return std::ranges::any_of(std::array{"~", ".bak", ".orig", ".old", ".swp", ".tmp", ".meta", ".import"},
                               [&](const char* ending) { return name.ends_with(ending); });
}

auto explainingPattern(const auto& use, std::string_view fault, const SourceFile& file,
                       SourceLocation location) {
    try {
        return use();
    } catch (const Regex::TooSlow&) {
        kPatternStepLimit.refuse(file.path, location);
    } catch (const Regex::Error& error) {
        throw FileError(file.path, location, fmt::format("this {}: {}", fault, error.what()));
    }
}

void addMatches(const JsonValue& entry, const std::set<std::string>& names, const SourceFile& file,
                std::vector<MapPlacement>& placements) {
    const auto pair = [&](std::string_view key, int fallback) {
        std::array<std::int64_t, 2> numbers{};
        for (const int axis : {0, 1}) {
            const std::optional<JsonValue> given = entry.find(std::string(key) + "XY"[axis]);
            numbers[axis] = given ? given->integer() : fallback;
        }
        return numbers;
    };
    const auto multiplier = pair("multiplier", 1);
    const auto offset = pair("offset", 0);
    const SourceLocation location = entry["regexp"].location();
    kPatternLengthLimit.check(entry["regexp"].string().size(), file.path, location);
    const Regex pattern = explainingPattern([&] { return Regex(entry["regexp"].string()); },
                                            "is not a regular expression", file, location);
    for (const std::string& name : names) {
        auto match = explainingPattern([&] { return pattern.find(name); }, "pattern cannot be matched", file,
                                       location);
        if (!match || isBackup(name)) {
            continue;
        }
        match->resize(3);
        const auto x = numberIn<int>((*match)[1]);
        const auto y = numberIn<int>((*match)[2]);
        if (!x || !y) {
            throw FileError(file.path, location,
                            fmt::format("this pattern must capture two numbers, and in {} it does not",
                                        jsonQuoted(name)));
        }
        kMemberLimit.check(placements.size() + 1, file.path, entry.location());
        placements.push_back({name, *x * multiplier[0] + offset[0], *y * multiplier[1] + offset[1],
                              sizeIn(entry, "mapWidth", "mapHeight")});
    }
}

std::vector<MapPlacement> mapPlacementsIn(const SourceFile& file, SourceInfo& source) {
    const JsonValue root = JsonValue::parse(file);
    const auto listAt = [&](std::string_view key, const Limit& limit) {
        return root.find(key) ? root[key].items(limit) : std::vector<JsonValue>{};
    };
    std::vector<MapPlacement> placements;
    for (const JsonValue& entry : listAt("maps", kMemberLimit)) {
        placements.push_back({entry["fileName"].string(), entry["x"].integer(), entry["y"].integer(),
                              sizeIn(entry, "width", "height")});
    }
    for (const JsonValue& pattern : listAt("patterns", kPatternLimit)) {
        source.addListedFolder(file.path.parent_path());
        addMatches(pattern, namesInFolder(file.path.parent_path()), file, placements);
    }
    return placements;
}

/// A world places a map by the north-west corner of its picture, and an isometric map's first cell is at the
/// picture's top. Returns where that cell is, along the grid's axes.
SourcePoint isometricOrigin(const TiledNode& map, SourcePoint corner) {
    const Size tileSize{std::max(map.integer("tilewidth", 1), 1), std::max(map.integer("tileheight", 1), 1)};
    return alongIsometricGrid(corner + SourcePoint{map.real("height").value_or(0) * tileSize.width / 2, 0},
                              tileSize);
}

} // namespace

void readTiledWorldLevels(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                          const LevelVisitor& visit) {
    NamedFiles files(file.path);
    TiledLibrary library(file.path, source);
    std::optional<bool> isIsometric;
    std::optional<SourcePoint> firstOrigin;
    for (const MapPlacement& placement : mapPlacementsIn(file, source)) {
        const SourceFile member = files.read(pathFromUtf8(placement.name));
        source.addMember(member);
        const TiledNode map = TiledNode::parse(member);
        SourceLevel level = levelOfTiledMap(map, options, library);
        if (std::exchange(isIsometric, level.isIsometric).value_or(level.isIsometric) != level.isIsometric) {
            throw FileError(
                file.path,
                fmt::format("{} has another orientation than the maps before it, so their cells do not meet",
                            placement.name));
        }
        level.name = placement.name;
        level.position = {static_cast<double>(placement.x), static_cast<double>(placement.y)};
        if (level.isIsometric) {
            // Counting from the first map keeps the cells whole where a map has an odd number of rows.
            const SourcePoint origin = isometricOrigin(map, level.position);
            firstOrigin = firstOrigin.value_or(origin);
            level.position = {origin.x - firstOrigin->x, origin.y - firstOrigin->y};
        } else if (level.isInfinite) {
            level.size = placement.size;
        }
        visit(level);
    }
}

} // namespace mapkiln
