#include "formats/maps/text_grid.h"

#include "formats/maps/bare_grid.h"

#include <fmt/core.h>

#include <map>
#include <span>

namespace mapkiln {

namespace {

constexpr std::string_view kWallMarks = "#X@1";
constexpr std::string_view kCellMarks = "#X@1.0";
constexpr std::string_view kBlanks = " \t";

struct Line {
    /// Without the blanks at either end.
    std::string_view text;
    Place place;
};

std::vector<Line> linesOf(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::string_view line = text.substr(0, end);
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        line = line.substr(0, line.find_last_not_of(kBlanks) + 1);
        const std::size_t indent = std::min(line.find_first_not_of(kBlanks), line.size());
        lines.push_back({line.substr(indent), {number, static_cast<int>(indent) + 1}});
    }
    return lines;
}

/// A row with a typing slip in it is still nearly all cells, and must be reported rather than skipped.
bool isProse(const Line& line) {
    const auto cells = std::count_if(line.text.begin(), line.text.end(), [](char mark) {
        return kCellMarks.find(mark) != std::string_view::npos;
    });
    const bool hasWords = std::any_of(line.text.begin(), line.text.end(), [](unsigned char mark) {
        return mark != 'X' && (std::isalpha(mark) != 0 || mark > '~');
    });
    return line.text.empty() || (hasWords && 2 * cells < std::ssize(line.text));
}

/// Where rows disagree the odd one out is to blame, even if it comes first.
std::size_t commonestWidth(std::span<const Line> rows) {
    std::map<std::size_t, int> counts;
    std::size_t commonest = rows.front().text.size();
    for (const Line& row : rows) {
        const int count = ++counts[row.text.size()];
        commonest = count > counts[commonest] && !row.text.empty() ? row.text.size() : commonest;
    }
    return commonest;
}

void checkRow(const Line& row, std::size_t width, const SourceFile& file) {
    if (const std::size_t odd = row.text.find_first_not_of(kCellMarks); odd != std::string_view::npos) {
        const auto mark = static_cast<unsigned char>(row.text[odd]);
        const std::string shown =
            std::isprint(mark) != 0 ? fmt::format("'{}'", row.text[odd]) : fmt::format("byte 0x{:02X}", mark);
        throw FileError(file.path, {row.place.line, row.place.column + static_cast<int>(odd)},
                        fmt::format("{} is not a cell; use # for a wall and . for open floor", shown));
    }
    if (row.text.size() != width) {
        throw FileError(
            file.path,
            {row.place.line, row.place.column + static_cast<int>(std::min(width, row.text.size()))},
            fmt::format("this row has {} cells, but the others have {}", row.text.size(), width));
    }
}

} // namespace

Tiles readTextGrid(const SourceFile& file) {
    const std::vector<Line> lines = linesOf(file.text());
    std::span<const Line> rows(std::find_if_not(lines.begin(), lines.end(), isProse), lines.end());
    if (rows.empty()) {
        throw FileError(file.path, {1, 1},
                        "there is no grid here; a map is rows of # for a wall and . for open floor");
    }
    while (rows.back().text.empty()) {
        rows = rows.first(rows.size() - 1);
    }
    const std::size_t width = commonestWidth(rows);
    for (const Line& row : rows) {
        checkRow(row, width, file);
    }
    Tiles tiles({static_cast<int>(width), static_cast<int>(rows.size())});
    for (const Cell cell : tiles.cells()) {
        tiles[cell] =
            kWallMarks.find(rows[cell.y].text[cell.x]) != std::string_view::npos ? Tile::Wall : Tile::Open;
    }
    return tiles;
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

Map readTextMap(const SourceFile& file, const ImportOptions& options) {
    return mapFromGrid(readTextGrid(file), options, file.path);
}

std::string writeTextMap(const Map& map) {
    return writeTextGrid(map.terrain.tiles());
}

} // namespace mapkiln
