#include "formats/native/place_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

std::vector<JsonMember> membersOfLevel(const LevelId& level) {
    std::vector<JsonMember> members{{"in", jsonQuoted(level.name())}};
    if (level.kind() != LevelId::Kind::Name) {
        members.emplace_back(level.kind() == LevelId::Kind::File ? "file" : "id", jsonQuoted(level.text()));
    }
    return members;
}

LevelId readLevelId(const JsonValue& object) {
    const std::string name = object["in"].string();
    if (const std::optional<JsonValue> file = object.find("file")) {
        return {LevelId::Kind::File, file->string(), name};
    }
    const std::optional<JsonValue> id = object.find("id");
    return id ? LevelId(LevelId::Kind::Tool, id->string(), name) : LevelId::named(name);
}

Cell readOwnCell(std::span<const JsonValue> numbers) {
    constexpr int kFarthest = 1 << 29;
    return {numbers[0].integer(-kFarthest, kFarthest), numbers[1].integer(-kFarthest, kFarthest)};
}

std::string writeRuns(std::span<const CellChange> changes) {
    std::vector<std::string> runs;
    for (std::size_t first = 0, end = 1; first < changes.size(); first = end++) {
        const auto [cell, before, value] = changes[first];
        while (end < changes.size() && changes[end].after == value &&
               changes[end].cell == changes[end - 1].cell + Offset{1, 0}) {
            ++end;
        }
        runs.push_back(fmt::format("[{}, {}, {}{}]", cell.x, cell.y, end - first,
                                   value == 1 ? "" : fmt::format(", {}", value)));
    }
    return fmt::format("[{}]", fmt::join(runs, ", "));
}

} // namespace

std::vector<JsonMember> membersOfPlace(const Place& place) {
    std::vector<JsonMember> members = membersOfLevel(place.level);
    members.emplace_back("cell", jsonPair(place.cell.x, place.cell.y));
    return members;
}

std::string writeLevelCells(const LevelCells& cells) {
    std::vector<std::string> entries;
    for (const auto& [level, changes] : cells) {
        std::vector<JsonMember> members = membersOfLevel(level);
        members.emplace_back("runs", writeRuns(changes));
        entries.push_back(jsonLine(members));
    }
    return entries.size() == 1 ? "[" + entries.front() + "]" : jsonList(entries);
}

std::string writePlaces(std::span<const Place> places) {
    LevelCells cells;
    for (const Place& place : places) {
        cells[place.level].push_back({place.cell, 0, 1});
    }
    return writeLevelCells(cells);
}

Place PlaceReader::place(const JsonValue& object) {
    return {readLevelId(object), readOwnCell(object["cell"].items(2))};
}

LevelCells PlaceReader::cells(const JsonValue& list, int maxValue) {
    LevelCells cells;
    for (const JsonValue& entry : list.items()) {
        entry.allowOnly({"in", "file", "id", "runs"});
        const LevelId level = readLevelId(entry);
        for (const JsonValue& run : entry["runs"].items()) {
            const std::vector<JsonValue> numbers = run.items(run.items().size() == 4 ? 4 : 3);
            const int length = numbers[2].integer(1);
            const auto value =
                static_cast<CellValue>(numbers.size() == 4 ? numbers[3].integer(1, maxValue) : 1);
            kUnpackedCellLimit.check(count_ += length, file_, run.location());
            std::vector<CellChange>& changes = cells[level];
            for (const Cell cell : CellRect{readOwnCell(numbers), {length, 1}}) {
                changes.push_back({cell, 0, value});
            }
        }
    }
    for (auto& [level, changes] : cells) {
        // Of two values for a cell, the greater is kept.
        std::ranges::sort(changes, [](const CellChange& a, const CellChange& b) {
            return a.cell != b.cell ? a.cell < b.cell : a.after > b.after;
        });
        const auto isSameCell = [](const CellChange& a, const CellChange& b) { return a.cell == b.cell; };
        changes.erase(std::unique(changes.begin(), changes.end(), isSameCell), changes.end());
    }
    return cells;
}

std::vector<Place> PlaceReader::places(const JsonValue& list) {
    std::vector<Place> found;
    for (const auto& [level, changes] : cells(list, 1)) {
        for (const CellChange& change : changes) {
            found.push_back({level, change.cell});
        }
    }
    return found;
}

} // namespace mapkiln
