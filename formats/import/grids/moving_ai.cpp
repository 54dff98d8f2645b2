#include "formats/import/grids/moving_ai.h"

#include "bake/base/wording.h"
#include "formats/import/grids/text_grid.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// Consumes the header from `lines`.
Size readHeader(std::span<const TextSpan>& lines, const SourceFile& file) {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const TextSpan line = lines.front().trimmed();
        const std::size_t gap = std::min(line.text.find_first_of(" \t"), line.text.size());
        const std::string word = lowerCase(line.text.substr(0, gap));
        const TextSpan rest = line.from(gap).trimmed();
        if (word == "width" || word == "height") {
            std::optional<std::int64_t>& side = word == "width" ? width : height;
            if (side = numberIn<std::int64_t>(rest.text); !side) {
                throw FileError(file.path, rest.location, fmt::format("the {} must be a whole number", word));
            }
        } else if (word == "map" && rest.text.empty() && width && height) {
            lines = lines.subspan(1);
            return checkedGridSize(*width, *height, file.path, line.location);
        }
    }
    throw FileError(file.path, {1, 1},
                    "a Moving AI map begins with the lines 'height N', 'width N' and 'map'");
}

} // namespace

BareGrid readMovingAi(const SourceFile& file, const ImportOptions& /*options*/) {
    const std::vector<TextSpan> all = gridLinesOf(file);
    std::span<const TextSpan> lines = all;
    const Size size = readHeader(lines, file);
    while (!lines.empty() && lines.back().trimmed().text.empty()) {
        lines = lines.first(lines.size() - 1);
    }
    if (std::ssize(lines) != size.height) {
        throw FileError(file.path,
                        (std::ssize(lines) > size.height ? lines[size.height] : all.back()).location,
                        fmt::format("this map has {}, but the height is given as {}",
                                    counted(lines.size(), "row"), size.height));
    }
    BareGrid grid{Tiles(size), {Grid<SourceLocation>(size)}};
    for (const Cell at : grid.tiles.cells()) {
        const TextSpan row = lines[at.y].trimmed();
        if (std::ssize(row.text) != size.width) {
            throw FileError(file.path, row.location,
                            fmt::format("this row has {}, but the width is given as {}",
                                        counted(row.text.size(), "cell"), size.width));
        }
        const TextSpan cell = row.from(at.x, 1);
        const bool isWall = cell.text.find_first_of("@OTW") == 0;
        if (!isWall && cell.text.find_first_of(".GS") != 0) {
            throw FileError(file.path, cell.location,
                            describeChar(cell.text.front()) +
                                " is not a cell; @, O, T and W are walls, and ., G and S are open");
        }
        grid.tiles[at] = isWall ? Tile::Wall : Tile::Open;
        grid.source.locations[at] = cell.location;
    }
    return grid;
}

std::string writeMovingAi(const Map& map) {
    std::string rows = writeTextMap(map);
    std::replace(rows.begin(), rows.end(), '#', '@');
    const Size size = map.unpaddedTiles().size();
    return fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", size.height, size.width, rows);
}

} // namespace mapkiln
