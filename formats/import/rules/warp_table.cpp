#include "formats/import/rules/warp_table.h"

#include "formats/import/levels/plain_names.h"
#include "formats/io/csv_table.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

class WarpTableReader {
public:
    WarpTableReader(const std::filesystem::path& file, BareGrid& grid, EntityPlacer& placer,
                    WarpEndFinder& ends, Map& map)
        : file_(file), grid_(grid), placer_(placer), ends_(ends), map_(map) {}

    /// Returns false if the row lacks a column that the header needs.
    bool takeHeader(const CsvRow& row) {
        columns_.clear();
        for (std::size_t column = 0; column < row.fields.size(); ++column) {
            columns_.emplace(lettersOf(row.fields[column]), column);
        }
        const auto has = [&](const char* name) { return columns_.contains(name); };
        return std::ranges::all_of(std::array{"map", "x", "y", "tomap"}, has) &&
               (has("to") || (has("tox") && has("toy")));
    }

    void takeRow(const CsvRow& row) {
        const auto field = [&](const char* name) {
            const auto column = columns_.find(name);
            return column != columns_.end() && column->second < row.fields.size() ? row.fields[column->second]
                                                                                  : "";
        };
        const FilePlace definition{file_, {row.line, 0}};
        const WarpEnd from = ends_.levelNamed(field("map"), file_.parent_path());
        const bool isAnywhere = field("x").empty() && field("y").empty();
        const std::optional<double> x = finiteNumberIn(field("x"));
        const std::optional<double> y = finiteNumberIn(field("y"));
        const std::string optional = lowerCase(field("optional"));
        if (from.level == WarpEndFinder::kNoLevel) {
            return from.whyBroken.empty()
                       ? void()
                       : leaveBroken(
                             row,
                             fmt::format("begins in \"{}\", which is not one map of the game", field("map")),
                             {});
        }
        const PackedLevel& level = grid_.source.packing.levels()[from.level];
        if (!isAnywhere && (!x || !y)) {
            return leaveBroken(
                row,
                fmt::format("begins at {},{}, which must be two numbers or nothing", field("x"), field("y")),
                {level.area.origin});
        }
        if (!optional.empty() && optional != "true" && (optional != "false" || isAnywhere)) {
            return leaveBroken(
                row,
                fmt::format("has optional={}, which must be true, or false for a warp that has a cell",
                            optional),
                {level.area.origin});
        }

        WarpEnd end =
            field("tomap").empty()
                ? from
                : ends_.levelNamed(field("tomap"), grid_.source.origins[from.level].file.parent_path());
        if (end.level != WarpEndFinder::kNoLevel) {
            end = field("to").empty() ? ends_.cellIn(end.level, field("tox"), field("toy"), false)
                                      : ends_.objectIn(end.level, field("to"), "");
        }
        const Cell cell =
            isAnywhere ? level.area.origin : level.worldCell({floorToCell(*x), floorToCell(*y)});
        const PlacedObject object{{}, cell, CellRect::around(cell, 0), from.level};
        Entity warp(EntityType::Warp,
                    isAnywhere ? std::vector{cell, level.area.last()} : placer_.cellsOf(object, level.area));
        warp.sortCells();
        warp[kOptionalField] = optional != "false";
        warp[kAnywhereField] = isAnywhere;
        const std::string id =
            fmt::format("{}{} {} to {} {}", placer_.prefixOf(from.level), toUtf8(file_.stem()),
                        isAnywhere ? "anywhere" : toString(level.ownCell(cell)), field("tomap"),
                        field("to").empty() ? field("tox") + ',' + field("toy") : field("to"));
        placer_.placeWarp(id, std::move(warp), end, object, definition);
    }

private:
    void leaveBroken(const CsvRow& row, const std::string& why, std::vector<Cell> cells) {
        map_.settings.unread.push_back(
            {fmt::format("The warp on line {} of {} {}", row.line, toUtf8(file_.filename()), why),
             std::move(cells), Unread::Kind::BrokenWarp});
        grid_.source.definitionOfStrayWarp[map_.settings.unread.back().what] = {file_, {row.line, 0}};
    }

    const std::filesystem::path& file_;
    BareGrid& grid_;
    EntityPlacer& placer_;
    WarpEndFinder& ends_;
    Map& map_;
    /// By the letters of their names.
    std::map<std::string, std::size_t> columns_;
};

} // namespace

void addWarpsOfTable(const SourceFile& table, BareGrid& grid, EntityPlacer& placer, WarpEndFinder& ends,
                     Map& map) {
    grid.source.addMember(table);
    const std::vector<CsvRow> rows = readCsvRows(table, kEntityLimit);
    WarpTableReader reader(table.path, grid, placer, ends, map);
    const auto header = std::ranges::find_if(rows, [&](const CsvRow& row) { return reader.takeHeader(row); });
    if (header == rows.end()) {
        throw FileError(table.path, {1, 0},
                        "a table of warps begins with the header map,x,y,to_map,to_x,to_y, or has the column "
                        "to in place of the last two");
    }
    std::for_each(header + 1, rows.end(), [&](const CsvRow& row) { reader.takeRow(row); });
}

} // namespace mapkiln
