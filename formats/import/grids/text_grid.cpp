#include "formats/import/grids/text_grid.h"

#include "bake/base/wording.h"
#include "formats/import/grids/csv_grid.h"
#include "formats/import/walls/world_walls.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace mapkiln {

namespace {

constexpr std::string_view kWallChars = "#X@1x";
constexpr std::string_view kSeparators = ",;\t ";

bool isCellChar(char character) {
    return std::string_view("#X@1x.0").find(character) != std::string_view::npos;
}

bool isMostlyFields(const TextSpan& line) {
    return std::any_of(kSeparators.begin(), kSeparators.end(), [&](char separator) {
        const std::vector<TextSpan> fields = split(line.trimmed(kSeparators), separator);
        const auto cells = std::count_if(fields.begin(), fields.end(), [](const TextSpan& field) {
            const std::string_view text = field.trimmed(" \"").text;
            return numberIn<double>(text) || (text.size() == 1 && isCellChar(text.front()));
        });
        // Words have spaces between them too, so those need a clearer majority.
        return 2 * cells >= std::ssize(fields) + (separator == ' ' ? 2 : 0) && fields.size() > 1;
    });
}

/// A row with a typo is still nearly all cells, and must be reported rather than skipped.
bool isProse(const TextSpan& line) {
    const auto letters = std::count_if(line.text.begin(), line.text.end(), [](unsigned char character) {
        return !isCellChar(static_cast<char>(character)) && (std::isalpha(character) != 0 || character > '~');
    });
    const auto cells = std::count_if(line.text.begin(), line.text.end(), [](char character) {
        return isCellChar(character) || (character >= '0' && character <= '9');
    });
    const bool hasWords = letters > 1 && line.text.find_first_of(kSeparators) != std::string_view::npos;
    return line.trimmed().text.empty() ||
           (letters > 0 && !isMostlyFields(line) && (letters >= cells || (hasWords && 4 * letters > cells)));
}

/// The cells of a line, were it a row.
std::vector<std::string_view> cellsIn(const TextSpan& line, std::optional<char> separator) {
    std::vector<std::string_view> cells;
    const TextSpan inner = line.trimmed(kSeparators);
    for (const TextSpan& cell : separator ? split(inner, *separator) : rowOfChars(inner).cells) {
        if (separator != ' ' || !cell.text.empty()) {
            cells.push_back(separator ? cell.trimmed(" \t\"").text : cell.text);
        }
    }
    return cells;
}

/// Whether the line of letters just above a grid may be its first row, drawn with other characters. Such a
/// row repeats one cell or is as wide as the grid. Words with spaces between them are a title, and fields
/// that all differ name the columns.
bool mayBeRow(const TextSpan& line, const TextSpan& below, std::optional<char> separator) {
    std::vector<std::string_view> cells = cellsIn(line, separator);
    const bool isAsWide = !cells.empty() && cells.size() == cellsIn(below, separator).size();
    std::erase(cells, "");
    const std::set<std::string_view> kinds(cells.begin(), cells.end());
    const bool isTitle = separator ? kinds.size() == cells.size() : kinds.contains(" ") && kinds.size() > 3;
    return (kinds.size() == 1 && cells.size() > 1) || (isAsWide && !isTitle);
}

/// Takes in the lines of only tabs above and below the rows. Where blank fields are floor, those lines are
/// rows.
std::span<const TextSpan> withRowsOfTabs(std::span<const TextSpan> rows, std::span<const TextSpan> lines) {
    const auto isTabs = [](const TextSpan& line) {
        return !line.text.empty() && line.text.find_first_not_of('\t') == std::string_view::npos;
    };
    auto first = lines.begin() + (rows.data() - lines.data());
    const auto end = std::find_if_not(first + std::ssize(rows), lines.end(), isTabs);
    while (first != lines.begin() && isTabs(*std::prev(first))) {
        --first;
    }
    return {first, end};
}

/// Refuses a skipped line that may be a row, and says which lines are skipped.
void accountForProse(std::span<const TextSpan> prose, const TextSpan& firstRow, std::optional<char> separator,
                     const SourceFile& file, SourceInfo& source) {
    if (!prose.empty() && mayBeRow(prose.back(), firstRow, separator)) {
        throw FileError(
            file.path, prose.back().location,
            fmt::format("{} may be a title or a row; for a row use # for a wall and . for open floor, and "
                        "under a title leave a blank line",
                        jsonQuoted(prose.back().trimmed().text.substr(0, 40))));
    }
    if (std::ranges::any_of(prose, [](const TextSpan& line) { return !line.trimmed().text.empty(); })) {
        source.note(
            fmt::format("the grid begins on line {}; the words from line {} to there are not part of the map",
                        firstRow.location.line, prose.front().location.line));
    }
}

TileValue valueOfChar(const TextSpan& cell) {
    return numberIn<TileValue>(cell.text).value_or(
        !cell.text.empty() && kWallChars.find(cell.text) != std::string_view::npos ? 1 : 0);
}

/// Whether the rows are walls with spaces for floor, and not a solid block whose cells are separated by
/// spaces.
bool hasSpacesForFloor(std::span<const TextSpan> lines) {
    const auto isWallsAndSpaces = [](const TextSpan& line) {
        return line.text.find_first_not_of("#X@x ") == std::string_view::npos;
    };
    const auto hasGap = [](const TextSpan& line) {
        return line.trimmed().text.find(' ') != std::string_view::npos;
    };
    const auto isSpacedOut = [](const TextSpan& line) {
        return std::ranges::all_of(split(line.trimmed(), ' '),
                                   [](const TextSpan& field) { return field.text.size() == 1; });
    };
    return std::ranges::all_of(lines, isWallsAndSpaces) && std::ranges::any_of(lines, hasGap) &&
           !std::ranges::all_of(lines, isSpacedOut);
}

/// Editors strip the spaces that end a line, so those count for nothing, and a short row is filled out with
/// floor.
SourceLayer readSpacedGrid(std::span<const TextSpan> lines, const SourceFile& file) {
    std::size_t width = 0;
    for (const TextSpan& line : lines) {
        width = std::max(width, line.text.find_last_not_of(' ') + 1);
    }
    checkedGridSize(static_cast<std::int64_t>(width), std::ssize(lines), file.path, lines.front().location);
    std::vector<TextRow> rows;
    for (const TextSpan& line : lines) {
        rows.emplace_back(rowOfChars(line)).cells.resize(width, {"", {line.location.line, 0}});
    }
    return layerOfRows(rows, Chunk::Encoding::Characters, file, valueOfChar);
}

SourceLayer readCharGrid(std::span<const TextSpan> lines, const SourceFile& file,
                         const ImportOptions& options) {
    checkedGridSize(1, std::ssize(lines), file.path, lines.front().location);
    std::vector<TextRow> rows;
    for (const TextSpan& line : lines) {
        const TextSpan characters = line.trimmed(kSeparators);
        checkedGridSize(std::max<std::int64_t>(std::ssize(characters.text), 1), 1, file.path, line.location);
        for (const TextSpan& cell : rows.emplace_back(rowOfChars(characters)).cells) {
            if (const char character = cell.text.front();
                !isCellChar(character) && !(options.walls && character >= '0' && character <= '9')) {
                throw FileError(file.path, cell.location,
                                describeChar(character) +
                                    " is not a cell; use # for a wall and . for open floor");
            }
        }
    }
    return layerOfRows(rows, Chunk::Encoding::Characters, file, valueOfChar);
}

/// Returns the separator that most rows use, if any.
std::optional<char> separatorOf(std::span<const TextSpan> lines) {
    const auto filled = std::count_if(lines.begin(), lines.end(), [](const TextSpan& line) {
        return !line.trimmed(kSeparators).text.empty();
    });
    for (const char separator : kSeparators) {
        const auto rows = std::count_if(lines.begin(), lines.end(), [&](const TextSpan& line) {
            // Leading spaces and tabs, and trailing separators, do not count.
            const std::string_view inner = line.text.substr(0, line.text.find_last_not_of(kSeparators) + 1);
            return inner.find(separator, inner.find_first_not_of(" \t")) != std::string_view::npos;
        });
        if (2 * rows > filled) {
            return separator;
        }
    }
    return std::nullopt;
}

} // namespace

std::string describeChar(char character) {
    return character >= ' ' && character <= '~'
               ? fmt::format("'{}'", character)
               : fmt::format("byte 0x{:02X}", static_cast<unsigned char>(character));
}

std::vector<TextSpan> gridLinesOf(const SourceFile& file) {
    std::vector<TextSpan> lines;
    for (LineReader reader(file.text()); const std::optional<TextSpan> line = reader.next();) {
        kGridLineLimit.check(line->location.line, file.path, line->location);
        kLineLimit.check(line->text.size(), file.path, line->location);
        lines.push_back(*line);
    }
    return lines;
}

TextRow rowOfChars(const TextSpan& line) {
    TextRow row{line, {}};
    for (std::size_t offset = 0; offset < line.text.size(); ++offset) {
        row.cells.push_back(line.from(offset, 1));
    }
    return row;
}

Size sizeOfRows(std::span<const TextRow> rows, const SourceFile& file) {
    // The most common width wins, so the error names the odd row even if it comes first.
    std::map<std::size_t, int> counts;
    std::size_t width = rows.front().cells.size();
    for (const TextRow& row : rows) {
        const int count = ++counts[row.cells.size()];
        width = count > counts[width] && !row.cells.empty() ? row.cells.size() : width;
    }
    for (const TextRow& row : rows) {
        // A blank line is ambiguous: it may be spacing, or a row whose removal would shift the rest up.
        if (row.cells.empty() && width > 0) {
            throw FileError(file.path, row.line.location,
                            "this row is blank; fill it in, or delete the line");
        }
        if (row.cells.size() != width) {
            throw FileError(file.path,
                            row.cells.size() > width ? row.cells[width].location
                                                     : row.line.from(row.line.text.size()).location,
                            fmt::format("this row has {}, but the others have {}",
                                        counted(row.cells.size(), "cell"), width));
        }
    }
    return checkedGridSize(static_cast<std::int64_t>(width), std::ssize(rows), file.path,
                           rows.front().line.location);
}

SourceLayer layerOfRows(std::span<const TextRow> rows, Chunk::Encoding encoding, const SourceFile& file,
                        const std::function<TileValue(const TextSpan&)>& valueIn) {
    Chunk chunk{{}, sizeOfRows(rows, file), rows.front().line.location, {}, {}, encoding};
    for (const TextRow& row : rows) {
        for (const TextSpan& cell : row.cells) {
            chunk.tiles.push_back(valueIn(cell));
            chunk.locations.push_back(cell.location);
        }
    }
    return {.kind = SourceLayer::Kind::Cells, .name = "", .chunks = [chunk = std::move(chunk)] {
                return std::vector{chunk};
            }};
}

SourceWorld readTextWorld(const SourceFile& file, const ImportOptions& options) {
    ImportOptions withoutLayers = options;
    withoutLayers.layers.clear();
    return wallsOfWorld(readTextLevel, file, withoutLayers);
}

BareGrid readTextGrid(const SourceFile& file) {
    return packed(readTextWorld(file, {}), file.path);
}

void readTextLevel(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                   const LevelVisitor& visit) {
    const std::vector<TextSpan> lines = gridLinesOf(file);
    std::span<const TextSpan> rows(std::find_if_not(lines.begin(), lines.end(), isProse), lines.end());
    if (rows.empty()) {
        throw FileError(file.path, {1, 1},
                        "there is no grid here; a map is rows of # for a wall and . for open floor");
    }
    while (rows.back().trimmed().text.empty()) {
        rows = rows.first(rows.size() - 1);
    }
    SourceLevel level{file.path, {}, toUtf8(file.path.filename())};
    const bool isSpaced = hasSpacesForFloor(rows);
    const std::optional<char> separator = isSpaced ? std::nullopt : separatorOf(rows);
    if (separator == '\t') {
        rows = withRowsOfTabs(rows, lines);
    }
    accountForProse(std::span(lines).first(rows.data() - lines.data()), rows.front(), separator, file,
                    source);
    if (isSpaced) {
        source.note("spaces are taken for floor");
        level.layers.push_back(readSpacedGrid(rows, file));
    } else if (separator) {
        level.layers.push_back(readFields(rows, *separator, file, options, source));
    } else {
        level.layers.push_back(readCharGrid(rows, file, options));
    }
    visit(level);
}

std::string textRow(const Tiles& tiles, int y) {
    std::string row(tiles.size().width, '.');
    std::ranges::transform(tiles.row(y), row.begin(),
                           [](Tile tile) { return tile == Tile::Wall ? '#' : '.'; });
    return row;
}

std::string writeTextGrid(const Tiles& tiles) {
    std::string text;
    for (int y = 0; y < tiles.size().height; ++y) {
        text += textRow(tiles, y) + '\n';
    }
    return text;
}

std::string writeTextMap(const Map& map) {
    return writeTextGrid(map.unpaddedTiles());
}

} // namespace mapkiln
