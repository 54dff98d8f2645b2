#include "formats/maps/text_grid.h"

#include "bake/base/wording.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/csv_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace mapkiln {

namespace {

constexpr std::string_view kWallMarks = "#X@1x";
constexpr std::string_view kSeparators = ",;\t ";

bool isCellMark(char mark) {
    return std::string_view("#X@1x.0").find(mark) != std::string_view::npos;
}

bool isMostlyFields(const TextSpan& line) {
    return std::any_of(kSeparators.begin(), kSeparators.end(), [&](char separator) {
        const std::vector<TextSpan> fields = split(line.trimmed(kSeparators), separator);
        const auto cells = std::count_if(fields.begin(), fields.end(), [](const TextSpan& field) {
            const std::string_view text = field.trimmed(" \"").text;
            return numberIn<double>(text) || (text.size() == 1 && isCellMark(text.front()));
        });
        // Words have spaces between them too, so those need a clearer majority.
        return 2 * cells >= std::ssize(fields) + (separator == ' ' ? 2 : 0) && fields.size() > 1;
    });
}

/// A row with a typing slip in it is still nearly all cells, and must be reported rather than skipped.
bool isProse(const TextSpan& line) {
    const auto letters = std::count_if(line.text.begin(), line.text.end(), [](unsigned char mark) {
        return !isCellMark(static_cast<char>(mark)) && (std::isalpha(mark) != 0 || mark > '~');
    });
    const auto cells = std::count_if(line.text.begin(), line.text.end(), [](char mark) {
        return isCellMark(mark) || (mark >= '0' && mark <= '9');
    });
    const bool hasWords = letters > 1 && line.text.find_first_of(kSeparators) != std::string_view::npos;
    return line.trimmed().text.empty() ||
           (letters > 0 && !isMostlyFields(line) && (letters >= cells || (hasWords && 4 * letters > cells)));
}

BareGrid readMarks(std::span<const TextSpan> lines, const SourceFile& file, const ImportOptions& options) {
    checkedGridSize(1, std::ssize(lines), file.path, lines.front().location);
    std::vector<TextRow> rows;
    for (const TextSpan& line : lines) {
        const TextSpan marks = line.trimmed(kSeparators);
        checkedGridSize(std::max<std::int64_t>(std::ssize(marks.text), 1), 1, file.path, line.location);
        for (const TextSpan& cell : rows.emplace_back(rowOfMarks(marks)).cells) {
            if (const char mark = cell.text.front();
                !isCellMark(mark) && !(options.walls && mark >= '0' && mark <= '9')) {
                throw FileError(file.path, cell.location,
                                shownMark(mark) + " is not a cell; use # for a wall and . for open floor");
            }
        }
    }
    const Size size = sizeOfRows(rows, file);
    BareGrid grid{Tiles(size), {Grid<SourceLocation>(size)}};
    for (const Cell at : grid.tiles.cells()) {
        const TextSpan& cell = rows[at.y].cells[at.x];
        grid.tiles[at] = options.tileOf(numberIn<TileValue>(cell.text).value_or(
            kWallMarks.find(cell.text) != std::string_view::npos ? 1 : 0));
        grid.source.locations[at] = cell.location;
    }
    return grid;
}

/// The one that most rows have between their cells, if there is one.
std::optional<char> separatorOf(std::span<const TextSpan> lines) {
    const auto filled = std::count_if(lines.begin(), lines.end(), [](const TextSpan& line) {
        return !line.trimmed(kSeparators).text.empty();
    });
    for (const char separator : kSeparators) {
        const auto rows = std::count_if(lines.begin(), lines.end(), [&](const TextSpan& line) {
            // Spaces and tabs may be margins, and a comma at the end may be a habit.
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

std::string shownMark(char mark) {
    return mark >= ' ' && mark <= '~' ? fmt::format("'{}'", mark)
                                      : fmt::format("byte 0x{:02X}", static_cast<unsigned char>(mark));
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

TextRow rowOfMarks(const TextSpan& line) {
    TextRow row{line, {}};
    for (std::size_t offset = 0; offset < line.text.size(); ++offset) {
        row.cells.push_back(line.from(offset, 1));
    }
    return row;
}

Size sizeOfRows(std::span<const TextRow> rows, const SourceFile& file) {
    // Where rows disagree the odd one out is to blame, even if it comes first.
    std::map<std::size_t, int> counts;
    std::size_t width = rows.front().cells.size();
    for (const TextRow& row : rows) {
        const int count = ++counts[row.cells.size()];
        width = count > counts[width] && !row.cells.empty() ? row.cells.size() : width;
    }
    for (const TextRow& row : rows) {
        // It may be a mere gap, or a row whose loss would shift all below it.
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

BareGrid readTextGrid(const SourceFile& file, const ImportOptions& options) {
    const std::vector<TextSpan> lines = gridLinesOf(file);
    std::span<const TextSpan> rows(std::find_if_not(lines.begin(), lines.end(), isProse), lines.end());
    if (rows.empty()) {
        throw FileError(file.path, {1, 1},
                        "there is no grid here; a map is rows of # for a wall and . for open floor");
    }
    while (rows.back().trimmed().text.empty()) {
        rows = rows.first(rows.size() - 1);
    }
    const std::optional<char> separator = separatorOf(rows);
    return separator ? readFields(rows, *separator, file, options) : readMarks(rows, file, options);
}

std::string textRow(const Tiles& tiles, int y) {
    std::string row;
    for (int x = 0; x < tiles.size().width; ++x) {
        row += tiles[{x, y}] == Tile::Wall ? '#' : '.';
    }
    return row;
}

std::string writeTextGrid(const Tiles& tiles) {
    std::string text;
    for (int y = 0; y < tiles.size().height; ++y) {
        text += textRow(tiles, y) + '\n';
    }
    return text;
}

Import readTextMap(const SourceFile& file, const ImportOptions& options) {
    return importGrid(readTextGrid(file, options), options, file.path);
}

std::string writeTextMap(const Map& map) {
    return writeTextGrid(map.terrain.tiles());
}

} // namespace mapkiln
