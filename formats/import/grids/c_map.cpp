#include "formats/import/grids/c_map.h"

#include "bake/base/wording.h"
#include "formats/import/grids/row_words.h"
#include "formats/import/grids/tile_arrays.h"
#include "formats/import/rules/bare_grid.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

constexpr std::string_view kBakedSuffix = "_WALLS";

std::vector<TextSpan> valuesOf(const CArray& array) {
    std::vector<TextSpan> values;
    for (const std::vector<TextSpan>& row : array.rows) {
        values.insert(values.end(), row.begin(), row.end());
    }
    return values;
}

const Profile* profileWithWords(std::size_t words) {
    const auto* found = std::find_if(kProfiles.begin(), kProfiles.end(), [&](const Profile& profile) {
        return profile.dialect == CDialect::TankCombat &&
               std::cmp_equal(profile.geometry.screenCount.area() * profile.geometry.screenSize.height,
                              words);
    });
    return found == kProfiles.end() ? nullptr : &*found;
}

/// What we bake asserts its own geometry.
std::optional<Geometry> assertedGeometry(const CSource& source, std::string_view array) {
    const auto side = [&](std::string_view name) {
        const auto found = source.asserted.find(
            std::string(array.substr(0, array.size() - kBakedSuffix.size())).append(name));
        return found == source.asserted.end() || found->second > kMaxSide ? 0
                                                                          : static_cast<int>(found->second);
    };
    if (!array.ends_with(kBakedSuffix)) {
        return std::nullopt;
    }
    const Geometry geometry{{side("_SCREENS_X"), side("_SCREENS_Y")},
                            {side("_SCREEN_W"), side("_SCREEN_H")},
                            side("_WRAPS") == 1};
    return geometry.cells().empty() ? std::nullopt : std::optional(geometry);
}

BareGrid readRowWords(const CArray& array, const Geometry& geometry, const SourceFile& file) {
    const std::vector<TextSpan> words = valuesOf(array);
    const Size size = geometry.screenSize;
    if (const int wanted = geometry.screenCount.area() * size.height; std::ssize(words) != wanted) {
        throw FileError(file.path, array.location,
                        fmt::format("{} has {}, and this world needs {}", array.name,
                                    counted(words.size(), "word"), wanted));
    }
    BareGrid grid{Tiles(geometry.worldSize()), {Grid<SourceLocation>(geometry.worldSize())}};
    auto word = words.begin();
    for (const Screen screen : geometry.screens()) {
        for (int y = 0; y < size.height; ++y, ++word) {
            const std::uint64_t bits = cLiteralValue(*word, file);
            if (bits >> size.width != 0) {
                throw FileError(
                    file.path, word->location,
                    fmt::format("this word has a bit set beyond the {} columns of a screen", size.width));
            }
            for (int x = 0; x < size.width; ++x) {
                grid.tiles[geometry.cellAt(screen, {x, y})] = (bits >> x & 1U) != 0 ? Tile::Wall : Tile::Open;
                grid.source.locations[geometry.cellAt(screen, {x, y})] = word->location;
            }
        }
    }
    return grid;
}

} // namespace

BareGrid readCMap(const SourceFile& file, const ImportOptions& options) {
    const CSource source = scanCSource(file);
    if (std::optional<BareGrid> grid = readTileArrays(source, file, options)) {
        return std::move(*grid);
    }
    std::vector<const CArray*> maps;
    for (const CArray& array : source.arrays) {
        if (array.name == "GRID_INIT" || assertedGeometry(source, array.name) || source.arrays.size() == 1) {
            maps.push_back(&array);
        }
    }
    if (maps.size() != 1) {
        throw maps.empty()
            ? FileError(file.path, {1, 1},
                        "there is no map here: no array named GRID_INIT, nor any named like Tiles00")
            : FileError(file.path, maps[1]->location,
                        "this is a second map, and it is not clear which is meant");
    }
    const CArray& array = *maps.front();
    if (const std::optional<Geometry> geometry = assertedGeometry(source, array.name)) {
        const auto* profile = std::find_if(kProfiles.begin(), kProfiles.end() - 1,
                                           [&](const Profile& known) { return known.geometry == *geometry; });
        BareGrid grid = readRowWords(array, *geometry, file);
        grid.shape = {*profile, *geometry};
        return grid;
    }
    const Profile* profile = profileWithWords(valuesOf(array).size());
    if (profile == nullptr) {
        for (const TextSpan& word : valuesOf(array)) {
            cLiteralValue(word, file);
        }
        throw FileError(file.path, array.location,
                        fmt::format("{} has {}; the 8x8 world has 960, and the 4x4 has 240", array.name,
                                    counted(valuesOf(array).size(), "word")));
    }
    BareGrid grid = readRowWords(array, profile->geometry, file);
    grid.sizeClue = SizeClue::Certain;
    return grid;
}

std::string writeCMap(const Map& map) {
    return map.profile.dialect == CDialect::TankCombat ? stockMapSource(map) : writeTileArrays(map);
}

std::vector<std::string> lostInCMap(const Map& map) {
    return lostInScreens(map, map.profile);
}

} // namespace mapkiln
