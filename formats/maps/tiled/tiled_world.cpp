#include "formats/maps/tiled/tiled_world.h"

#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"
#include "formats/io/text_lines.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/layers.h"
#include "formats/maps/tiled/name_pattern.h"
#include "formats/maps/tiled/tmj.h"
#include "formats/maps/tiled/tmx.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace mapkiln {

namespace {

struct MapPlacement {
    std::string name;
    /// In pixels.
    std::int64_t x;
    std::int64_t y;
    SourceLocation location;
};

std::set<std::string> namesInFolder(const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder / ".", unreadable)) {
        names.insert(toUtf8(entry.path().filename()));
    }
    return names;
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
    NamePattern pattern(entry["regexp"].string(), file.path, location);
    for (const std::string& name : names) {
        const std::optional<NamePattern::Match> match = pattern.find(name);
        // Editors leave backups such as map.tmx~ beside the maps.
        if (!match || match->after.ends_with('~')) {
            continue;
        }
        const auto x = numberIn<int>(match->captures[0]);
        const auto y = numberIn<int>(match->captures[1]);
        if (!x || !y) {
            throw FileError(file.path, location,
                            fmt::format("this pattern must capture two numbers, and in {} it does not",
                                        jsonQuoted(name)));
        }
        kMemberLimit.check(placements.size() + 1, file.path, entry.location());
        placements.push_back(
            {name, *x * multiplier[0] + offset[0], *y * multiplier[1] + offset[1], entry.location()});
    }
}

std::vector<MapPlacement> mapPlacementsIn(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    const auto listAt = [&](std::string_view key, const Limit& limit) {
        return root.find(key) ? root[key].items(limit) : std::vector<JsonValue>{};
    };
    std::vector<MapPlacement> placements;
    for (const JsonValue& entry : listAt("maps", kMemberLimit)) {
        placements.push_back(
            {entry["fileName"].string(), entry["x"].integer(), entry["y"].integer(), entry.location()});
    }
    for (const JsonValue& pattern : listAt("patterns", kPatternLimit)) {
        addMatches(pattern, namesInFolder(file.path.parent_path()), file, placements);
    }
    return placements;
}

} // namespace

Import readTiledWorld(const SourceFile& file, const ImportOptions& options) {
    SourceInfo source;
    std::vector<Member> members;
    std::optional<Size> tileSize;
    std::optional<UnknownLayer> layerNowhere;
    bool layerSomewhere = false;
    NamedFiles files(file.path);
    std::int64_t unpackedCells = 0;
    for (const MapPlacement& placement : mapPlacementsIn(file)) {
        const SourceFile member = files.read(pathFromUtf8(placement.name));
        const TiledMap tiled =
            lowerCase(toUtf8(member.path.extension())) == ".tmx" ? parseTmx(member) : parseTmj(member);
        if (std::exchange(tileSize, tiled.tileSize).value_or(tiled.tileSize) != tiled.tileSize) {
            throw FileError(
                file.path, placement.location,
                fmt::format("{} has tiles of another size than the maps before it", toUtf8(member.path)));
        }
        if (placement.x % tileSize->width != 0 || placement.y % tileSize->height != 0) {
            throw FileError(file.path, placement.location,
                            fmt::format("{} is at {},{}, which is not on its grid of {} pixels",
                                        toUtf8(member.path), placement.x, placement.y, toString(*tileSize)));
        }

        // Members can name their layers differently. One that has only one leaves no doubt.
        ImportOptions own = options;
        if (options.layer && tiled.layers.size() == 1 &&
            !("/" + tiled.layers.front().name).ends_with("/" + *options.layer)) {
            own.layer.reset();
            layerNowhere.emplace(file.path,
                                 "no map of this world has a layer named " + jsonQuoted(*options.layer),
                                 std::vector{tiled.layers.front().name});
            source.notes.push_back(fmt::format("{} has no such layer, so its only one, {}, is taken",
                                               toUtf8(member.path.filename()),
                                               jsonQuoted(tiled.layers.front().name)));
        } else {
            layerSomewhere = true;
        }
        auto [grid, corner, cells] = wallsOf(tiled, own);
        kUnpackedCellLimit.check(unpackedCells += cells, file.path, placement.location);
        if (members.empty()) {
            source.layers = grid.source.layers;
            source.layer = grid.source.layer;
            source.notes.insert(source.notes.end(), grid.source.notes.begin(), grid.source.notes.end());
        }
        members.push_back({placement.x / tileSize->width + corner.x,
                           placement.y / tileSize->height + corner.y, std::move(grid.tiles)});
    }
    if (layerNowhere && !layerSomewhere) {
        throw UnknownLayer(*layerNowhere);
    }
    source.members = files.paths();
    return importGrid({joinMembers(members, options, file.path), source}, options, file.path);
}

} // namespace mapkiln
