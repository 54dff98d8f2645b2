#include "formats/import/grids/tile_arrays.h"

#include "bake/base/wording.h"
#include "formats/import/grids/text_grid.h"
#include "formats/import/rules/bare_grid.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::optional<Screen> screenNamed(std::string_view name) {
    constexpr std::string_view kStem = "Tiles";
    if (!name.starts_with(kStem) || std::count(name.begin(), name.end(), '_') > 2) {
        return std::nullopt;
    }
    name.remove_prefix(kStem.size());
    const std::vector<TextSpan> parts = split({name, {}}, '_');
    const bool isLong = parts.size() == 3 && parts[0].text.empty();
    if (!isLong && name.size() != 2) {
        return std::nullopt;
    }
    const auto column = numberIn<int>(isLong ? parts[1].text : name.substr(0, 1));
    const auto row = numberIn<int>(isLong ? parts[2].text : name.substr(1));
    return column && row ? std::optional(Screen{*column, *row}) : std::nullopt;
}

std::vector<TextRow> rowsOfArray(const CArray& array, const SourceFile& file, const ImportOptions& options) {
    if (array.rows.empty()) {
        throw FileError(file.path, array.location, fmt::format("{} has no values", array.name));
    }
    std::vector<TextRow> rows;
    for (const std::vector<TextSpan>& values : array.rows) {
        // An initialiser with no inner braces is split into rows at the width given by --screen.
        const auto width =
            array.rows.size() == 1 && options.screenSize ? options.screenSize->width : std::ssize(values);
        for (auto first = values.begin(); first != values.end();) {
            const auto end = first + std::min(width, values.end() - first);
            rows.push_back({*(end - 1), {first, end}});
            first = end;
        }
    }
    return rows;
}

} // namespace

std::optional<BareGrid> readTileArrays(const CSource& source, const SourceFile& file,
                                       const ImportOptions& options) {
    std::map<Screen, std::vector<TextRow>> screens;
    Geometry geometry{{0, 0}, {0, 0}, false};
    for (const CArray& array : source.arrays) {
        const std::optional<Screen> screen = screenNamed(array.name);
        if (!screen) {
            continue;
        }
        const auto fail = [&](const std::string& cause) {
            throw FileError(file.path, array.location, fmt::format("{} {}", array.name, cause));
        };
        const auto [entry, isNew] = screens.emplace(*screen, rowsOfArray(array, file, options));
        const Size size = sizeOfRows(entry->second, file);
        if (!isNew) {
            fail(fmt::format("is a second array for screen {}", toString(*screen)));
        }
        if (std::max({size.width - 1, size.height - 1, screen->column, screen->row}) >= kMaxSide) {
            fail(fmt::format("is {} cells at screen {}, and the limit is {} cells and screens a side{}",
                             toString(size), toString(*screen), kMaxSide,
                             size.height == 1 ? "; if it has no inner braces, give --screen" : ""));
        }
        if (screens.size() > 1 && size != geometry.screenSize) {
            fail(fmt::format("is {} cells, but the arrays before it are {}", toString(size),
                             toString(geometry.screenSize)));
        }
        geometry.screenSize = size;
        geometry.screenCount = {std::max(geometry.screenCount.width, screen->column + 1),
                                std::max(geometry.screenCount.height, screen->row + 1)};
    }
    if (screens.empty()) {
        return std::nullopt;
    }
    BareGrid grid{Tiles(geometry.worldSize(), options.gaps.value_or(Tile::Wall)),
                  {Grid<SourceLocation>(geometry.worldSize())}};
    for (const auto& [screen, rows] : screens) {
        for (const Cell cell : geometry.cellsOf(screen)) {
            const TextSpan& value = rows[geometry.localOf(cell).y].cells[geometry.localOf(cell).x];
            grid.tiles[cell] = options.tileOf(
                static_cast<TileValue>(std::min<std::uint64_t>(cLiteralValue(value, file), UINT32_MAX)));
            grid.source.locations[cell] = value.location;
        }
    }
    if (const auto missing = geometry.screenCount.area() - std::ssize(screens);
        missing > 0 && !options.gaps) {
        grid.source.note("there is no array for " + counted(missing, "screen") + ", taken as solid");
    }
    grid.shape = {kRooms, geometry};
    return grid;
}

std::string writeTileArrays(const Map& map) {
    const Geometry& geometry = map.geometry();
    std::string text =
        fmt::format("/* An array for each screen, named by its column and then its row. 1 is a wall. "
                    "*/\n#include <stdint.h>\n\n#define TILE_MAP_COUNT_X {}\n#define TILE_MAP_COUNT_Y {}\n",
                    geometry.screenSize.width, geometry.screenSize.height);
    for (const Screen screen : geometry.screens()) {
        const bool isShort = std::max(screen.column, screen.row) < 10;
        text += fmt::format("\nuint32_t Tiles{0}{1}{0}{2}[TILE_MAP_COUNT_Y][TILE_MAP_COUNT_X] = {{\n",
                            isShort ? "" : "_", screen.column, screen.row);
        for (const Cell cell : geometry.cellsOf(screen)) {
            const int x = geometry.localOf(cell).x;
            text += fmt::format("{}{:d}{}", x == 0 ? "    {" : ", ", map.terrain[cell] == Tile::Wall,
                                x == geometry.screenSize.width - 1 ? "},\n" : "");
        }
        text += "};\n";
    }
    return text;
}

std::vector<std::string> lostInTileArrays(const Map& map) {
    return lostInScreens(map, kRooms);
}

} // namespace mapkiln
