// This is not a library's CSV reader, because the separator, the indices and the meaning of a blank are
// inferred from the whole grid, and each cell's line and column are kept for findings.

#include "formats/import/grids/csv_grid.h"

#include "formats/import/grids/text_grid.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

std::vector<TextRow> rowsOfFields(std::span<const TextSpan> lines, char separator, const SourceFile& file) {
    checkedGridSize(1, std::max<std::int64_t>(std::ssize(lines) - 1, 1), file.path, lines.front().location);
    std::vector<TextRow> rows;
    for (const TextSpan& line : lines) {
        const TextSpan fields = separator == ' ' ? line.trimmed() : line.trimmed(" ");
        TextRow& row = rows.emplace_back(TextRow{fields, {}});
        for (const TextSpan& field : split(fields, separator)) {
            if (separator != ' ' || !field.text.empty()) {
                row.cells.push_back(field.trimmed(" \t\""));
            }
        }
        // Allow two extra fields: an index, and the blank after a trailing separator.
        checkedGridSize(std::max<std::int64_t>(std::ssize(row.cells) - 2, 1), 1, file.path, line.location);
    }
    return rows;
}

/// Accepts what NumPy and spreadsheets write for a whole number, such as 1.0 and 1.000e+00.
std::optional<std::int64_t> wholeNumberIn(std::string_view text) {
    const std::optional<double> number = numberIn<double>(text);
    return number && *number == std::floor(*number) && *number >= INT32_MIN && *number <= UINT32_MAX
               ? std::optional(static_cast<std::int64_t>(*number))
               : std::nullopt;
}

bool anyField(std::span<const TextRow> rows, const std::function<bool(std::string_view)>& matches,
              std::size_t firstColumn = 0) {
    return std::ranges::any_of(rows, [&](const TextRow& row) {
        return row.cells.size() > firstColumn &&
               std::any_of(row.cells.begin() + firstColumn, row.cells.end(),
                           [&](const TextSpan& cell) { return matches(cell.text); });
    });
}

auto isNumber(std::int64_t number) {
    return [number](std::string_view text) { return wholeNumberIn(text) == number; };
}

/// If the fields count up by one from 0 or 1, returns the last.
std::optional<std::int64_t> lastIndexIn(std::span<const TextSpan> fields) {
    const std::optional<std::int64_t> first =
        fields.empty() ? std::nullopt : wholeNumberIn(fields.front().text);
    std::int64_t next = first == 1 ? 1 : 0;
    const bool counts = first && std::ranges::all_of(fields, [&](const TextSpan& field) {
                            return wholeNumberIn(field.text) == next++;
                        });
    return counts ? std::optional(next - 1) : std::nullopt;
}

/// Drops the row and column of indices that pandas and R write. A short run such as 0,1,2 could be cells, so
/// it counts only if its last number is found nowhere else.
void dropIndices(std::vector<TextRow>& rows, SourceInfo& source) {
    constexpr std::int64_t kSureFrom = 5;
    const auto areIndices = [&](std::optional<std::int64_t> last, std::span<const TextRow> rest,
                                std::size_t firstColumn) {
        return last >= 2 && (last >= kSureFrom || !anyField(rest, isNumber(*last), firstColumn));
    };
    if (rows.size() < 2 ||
        std::ranges::any_of(rows, [](const TextRow& row) { return row.cells.size() < 2; })) {
        return;
    }
    std::vector<TextSpan> column;
    std::ranges::transform(rows, std::back_inserter(column),
                           [](const TextRow& row) { return row.cells.front(); });
    const std::span<const TextSpan> top = rows.front().cells;
    // A blank corner beside 0,1,2 cannot be a row of cells, since blank is floor only where there is no 0.
    const bool isPandasHeader = top.size() > 3 && top[0].text.empty() && top[1].text == "0";
    const bool hasBoth = !wholeNumberIn(top.front().text) && lastIndexIn(top.subspan(1)) &&
                         (isPandasHeader || lastIndexIn(std::span(column).subspan(1))) &&
                         (top.size() > 2 || rows.size() > 2);
    const bool hasRow = hasBoth || areIndices(lastIndexIn(top), std::span(rows).subspan(1), 0);
    const bool hasColumn = hasBoth || (!hasRow && areIndices(lastIndexIn(column), rows, 1));
    if (hasRow) {
        rows.erase(rows.begin());
        source.note("the first row counts the columns, so it is not part of the map");
    }
    if (hasColumn) {
        for (TextRow& row : rows) {
            row.cells.erase(row.cells.begin());
        }
        source.note("the first column counts the rows, so it is not part of the map");
    }
}

bool endsBlank(const TextRow& row) {
    return !row.cells.empty() && row.cells.back().text.empty();
}

void dropBlankLastColumns(std::vector<TextRow>& rows) {
    while (std::all_of(rows.begin(), rows.end(), endsBlank)) {
        for (TextRow& row : rows) {
            row.cells.pop_back();
        }
    }
}

/// Trailing separators do not make cells. But if blank means floor, only a wholly blank column is dropped.
void dropTrailingBlanks(std::vector<TextRow>& rows, bool blankIsFloor) {
    dropBlankLastColumns(rows);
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

/// Tiled keeps a tile's flips in the top three bits, and may write the result as a signed number. Large
/// values are taken for flipped tiles only if every one of them could be.
bool hasFlippedTiles(std::span<const TextRow> rows) {
    const auto anyLarge = [&](bool couldBeFlipped) {
        return anyField(rows, [&](std::string_view text) {
            constexpr TileValue kFlipBits = 0xE0000000;
            constexpr TileValue kHighestLikelyTile = 1 << 20;
            const auto value = static_cast<TileValue>(wholeNumberIn(text).value_or(0));
            const TileValue tile = value & ~kFlipBits;
            return value > kTileNumberBits && (tile > 0 && tile <= kHighestLikelyTile) == couldBeFlipped;
        });
    };
    return anyLarge(true) && !anyLarge(false);
}

TileValue valueOf(const TextSpan& field, bool blankIsFloor, TileValue valueBits, const SourceFile& file) {
    const std::string_view text = field.text;
    if (const std::optional<std::int64_t> number = wholeNumberIn(text)) {
        return static_cast<TileValue>(*number) & valueBits;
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

SourceLayer readFields(std::span<const TextSpan> lines, char separator, const SourceFile& file,
                       const ImportOptions& options, SourceInfo& source) {
    std::vector<TextRow> rows = rowsOfFields(lines, separator, file);
    dropBlankLastColumns(rows);
    dropIndices(rows, source);
    const bool zeroIsTile = anyField(rows, isNumber(-1));
    const bool blankIsFloor = !zeroIsTile && !anyField(rows, [](std::string_view text) {
        return text == "." || wholeNumberIn(text) == 0;
    });
    dropTrailingBlanks(rows, blankIsFloor);
    const bool hasFlips = !zeroIsTile && hasFlippedTiles(rows);
    const TileValue valueBits = zeroIsTile || hasFlips ? kTileNumberBits : ~TileValue{0};
    SourceLayer layer = layerOfRows(rows, Chunk::Encoding::Numbers, file, [&](const TextSpan& field) {
        return valueOf(field, blankIsFloor, valueBits, file);
    });
    layer.valueBits = valueBits;
    if (hasFlips && options.walls) {
        source.note(
            "the largest values are taken for Tiled's flipped tiles, and --walls goes by their tile numbers");
    }
    if (zeroIsTile) {
        layer.emptyValue = kTileNumberBits;
    }
    if (zeroIsTile && !options.walls) {
        source.note("-1 is taken for floor and every other value for wall, as in Tiled's CSV");
    }
    return layer;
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
    return numberRows(map.unpaddedTiles(), "\n") + '\n';
}

} // namespace mapkiln
