#include "formats/maps/csv_grid.h"

#include "formats/io/json_reader.h"
#include "formats/maps/text_grid.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

std::vector<TextRow> rowsOfFields(std::span<const TextSpan> lines, char separator, const SourceFile& file) {
    checkedGridSize(1, std::ssize(lines), file.path, lines.front().location);
    std::vector<TextRow> rows;
    for (const TextSpan& line : lines) {
        const TextSpan fields = separator == ' ' ? line.trimmed() : line.trimmed(" ");
        TextRow& row = rows.emplace_back(TextRow{fields, {}});
        for (const TextSpan& field : split(fields, separator)) {
            if (separator != ' ' || !field.text.empty()) {
                row.cells.push_back(field.trimmed(" \t\""));
            }
        }
        // Allow one extra field, which may be the blank after a trailing separator.
        checkedGridSize(std::max<std::int64_t>(std::ssize(row.cells) - 1, 1), 1, file.path, line.location);
    }
    return rows;
}

bool anyField(const std::vector<TextRow>& rows, std::string_view text) {
    return std::any_of(rows.begin(), rows.end(), [&](const TextRow& row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [&](const TextSpan& cell) { return cell.text == text; });
    });
}

/// Trailing separators do not make cells. But if blank means floor, only a wholly blank column is dropped.
void dropTrailingBlanks(std::vector<TextRow>& rows, bool blankIsFloor) {
    const auto endsBlank = [](const TextRow& row) {
        return !row.cells.empty() && row.cells.back().text.empty();
    };
    while (std::all_of(rows.begin(), rows.end(), endsBlank)) {
        for (TextRow& row : rows) {
            row.cells.pop_back();
        }
    }
    for (TextRow& row : rows) {
        while (!blankIsFloor && endsBlank(row)) {
            row.cells.pop_back();
        }
    }
    while (rows.size() > 1 && rows.back().cells.empty()) {
        rows.pop_back();
    }
    rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end() - 1,
                                          [](const TextRow& row) { return !row.cells.empty(); }));
}

/// Returns nothing for -1.
std::optional<TileValue> valueOf(const TextSpan& field, bool blankIsFloor, const SourceFile& file) {
    const std::string_view text = field.text.ends_with(".0") && field.text.size() > 2
                                      ? field.text.substr(0, field.text.size() - 2)
                                      : field.text;
    if (text == "-1") {
        return std::nullopt;
    }
    // Tiled writes a flipped tile's number as a signed one.
    if (const auto number = numberIn<std::int64_t>(text);
        number && *number >= INT32_MIN && *number <= UINT32_MAX) {
        return static_cast<TileValue>(*number) & kTileNumberBits;
    }
    if (text == "#" || text == "X" || text == "x" || text == "@") {
        return 1;
    }
    if (text == "." || (text.empty() && blankIsFloor)) {
        return 0;
    }
    throw FileError(file.path, field.location,
                    text.empty() ? "a value is missing here"
                                 : fmt::format("{} is not a cell; use 1 for a wall and 0 for open floor",
                                               jsonQuoted(text.substr(0, 20))));
}

} // namespace

BareGrid readFields(std::span<const TextSpan> lines, char separator, const SourceFile& file,
                    const ImportOptions& options) {
    std::vector<TextRow> rows = rowsOfFields(lines, separator, file);
    const bool zeroIsTile = anyField(rows, "-1");
    const bool blankIsFloor =
        !zeroIsTile && !anyField(rows, "0") && !anyField(rows, "0.0") && !anyField(rows, ".");
    dropTrailingBlanks(rows, blankIsFloor);
    const Size size = sizeOfRows(rows, file);
    BareGrid grid{Tiles(size), {Grid<SourceLocation>(size)}};
    for (const Cell at : grid.tiles.cells()) {
        const TextSpan& field = rows[at.y].cells[at.x];
        const std::optional<TileValue> value = valueOf(field, blankIsFloor, file);
        grid.tiles[at] = !value ? Tile::Open : options.tileOf(zeroIsTile && !options.walls ? 1 : *value);
        grid.source.locations[at] = field.location;
    }
    if (zeroIsTile && !options.walls) {
        grid.source.notes.emplace_back(
            "-1 is taken for floor and every other value for wall, as in Tiled's CSV");
    }
    return grid;
}

std::string numberRows(const Tiles& tiles, std::string_view between) {
    std::string text;
    for (const Cell at : tiles.cells()) {
        text += at.x > 0 ? "," : between.substr(0, at.y > 0 ? between.size() : 0);
        text += tiles[at] == Tile::Wall ? '1' : '0';
    }
    return text;
}

std::string writeCsvMap(const Map& map) {
    return numberRows(map.terrain.tiles(), "\n") + '\n';
}

} // namespace mapkiln
