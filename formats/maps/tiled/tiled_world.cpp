#include "formats/maps/tiled/tiled_world.h"

#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/layers.h"
#include "formats/maps/tiled/tmj.h"
#include "formats/maps/tiled/tmx.h"

#include <fmt/format.h>

#include <regex>
#include <set>

namespace mapkiln {

namespace {

struct Placing {
    std::filesystem::path file;
    /// In pixels.
    std::int64_t x;
    std::int64_t y;
    JsonValue entry;
};

std::set<std::string> namesInFolder(const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder / ".", unreadable)) {
        names.insert(entry.path().filename().string());
    }
    return names;
}

void addMatches(const JsonValue& pattern, const std::filesystem::path& folder,
                std::vector<Placing>& placings) {
    const auto number = [&](std::string_view key, int otherwise) -> std::int64_t {
        return pattern.find(key) ? pattern[key].integer() : otherwise;
    };
    const JsonValue text = pattern["regexp"];
    try {
        constexpr std::size_t kLongestPattern = 200;
        if (text.string().size() > kLongestPattern) {
            text.fail(fmt::format("this pattern is over the limit of {} characters", kLongestPattern));
        }
        const std::regex expression(text.string());
        for (const std::string& name : namesInFolder(folder)) {
            std::smatch match;
            // Editors leave backups such as map.tmx~ beside the maps.
            if (!std::regex_search(name, match, expression) || match.suffix().str().ends_with('~')) {
                continue;
            }
            const auto x = numberIn<int>(match[1].str());
            const auto y = numberIn<int>(match[2].str());
            if (!x || !y) {
                text.fail(fmt::format("this pattern must capture two numbers, and in {} it does not",
                                      jsonQuoted(name)));
            }
            placings.push_back({folder / name, *x * number("multiplierX", 1) + number("offsetX", 0),
                                *y * number("multiplierY", 1) + number("offsetY", 0), pattern});
        }
    } catch (const std::regex_error& error) {
        text.fail(fmt::format("this is not a regular expression: {}", error.what()));
    }
}

std::vector<Placing> placingsIn(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    const auto listAt = [&](std::string_view key) {
        return root.find(key) ? root[key].items() : std::vector<JsonValue>{};
    };
    std::vector<Placing> placings;
    for (const JsonValue& entry : listAt("maps")) {
        placings.push_back({file.path.parent_path() / entry["fileName"].string(), entry["x"].integer(),
                            entry["y"].integer(), entry});
    }
    for (const JsonValue& pattern : listAt("patterns")) {
        addMatches(pattern, file.path.parent_path(), placings);
    }
    return placings;
}

} // namespace

Import readTiledWorld(const SourceFile& file, const ImportOptions& options) {
    Provenance source;
    std::vector<Member> members;
    std::optional<Size> tileSize;
    std::optional<UnknownLayer> layerNowhere;
    bool layerSomewhere = false;
    for (const Placing& placing : placingsIn(file)) {
        const SourceFile member = readFile(source.members.emplace_back(placing.file));
        const TiledMap tiled =
            lowerCase(placing.file.extension().string()) == ".tmx" ? parseTmx(member) : parseTmj(member);
        if (std::exchange(tileSize, tiled.tileSize).value_or(tiled.tileSize) != tiled.tileSize) {
            placing.entry.fail(
                fmt::format("{} has tiles of another size than the maps before it", placing.file.string()));
        }
        if (placing.x % tileSize->width != 0 || placing.y % tileSize->height != 0) {
            placing.entry.fail(fmt::format("{} is at {},{}, which is not on its grid of {} pixels",
                                           placing.file.string(), placing.x, placing.y, toString(*tileSize)));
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
                                               placing.file.filename().string(),
                                               jsonQuoted(tiled.layers.front().name)));
        } else {
            layerSomewhere = true;
        }
        auto [grid, corner] = wallsOf(tiled, own);
        if (members.empty()) {
            source.layers = grid.source.layers;
            source.layer = grid.source.layer;
            source.notes.insert(source.notes.end(), grid.source.notes.begin(), grid.source.notes.end());
        }
        members.push_back({placing.x / tileSize->width + corner.x, placing.y / tileSize->height + corner.y,
                           std::move(grid.tiles)});
    }
    if (layerNowhere && !layerSomewhere) {
        throw UnknownLayer(*layerNowhere);
    }
    return importGrid({joinMembers(members, options, file.path), source}, options, file.path);
}

} // namespace mapkiln
