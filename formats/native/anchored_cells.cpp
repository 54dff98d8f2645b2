#include "formats/native/anchored_cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

constexpr int kFarthestOwnCell = 1 << 29;

/// A cell between the levels goes by the first.
const PackedLevel& anchorOf(Cell cell, const Packing& packing) {
    const PackedLevel* part = packing.levelAt(cell);
    return part != nullptr ? *part : packing.levels().front();
}

std::vector<JsonMember> membersOfPart(const PackedLevel& part) {
    std::vector<JsonMember> members{{"in", jsonQuoted(part.name())}};
    if (part.id.kind() == LevelId::Kind::Tool && part.id.text() != part.name()) {
        members.emplace_back("id", jsonQuoted(part.id.text()));
    }
    return members;
}

} // namespace

std::vector<JsonMember> membersOfAnchoredCell(Cell cell, const Packing& packing) {
    const PackedLevel& part = anchorOf(cell, packing);
    std::vector<JsonMember> members = membersOfPart(part);
    members.emplace_back("cell", jsonPair(part.ownCell(cell).x, part.ownCell(cell).y));
    return members;
}

std::string writeAnchoredCells(std::span<const CellAssignment> cells, const Packing& packing) {
    std::map<const PackedLevel*, std::vector<std::string>> runs;
    for (std::size_t first = 0, end = 1; first < cells.size(); first = end++) {
        const auto [cell, value] = cells[first];
        const PackedLevel& part = anchorOf(cell, packing);
        while (end < cells.size() &&
               cells[end] == CellAssignment(cells[end - 1].first + Offset{1, 0}, value) &&
               (part.area.contains(cells[end].first)
                    ? part.area.contains(cell)
                    : packing.levelAt(cells[end].first) == nullptr && !part.area.contains(cell))) {
            ++end;
        }
        runs[&part].push_back(fmt::format("[{}, {}, {}{}]", part.ownCell(cell).x, part.ownCell(cell).y,
                                          end - first, value == 1 ? "" : fmt::format(", {}", value)));
    }
    std::vector<std::string> entries;
    for (const auto& [part, list] : runs) {
        std::vector<JsonMember> members = membersOfPart(*part);
        members.emplace_back("runs", fmt::format("[{}]", fmt::join(list, ", ")));
        entries.push_back(jsonLine(members));
    }
    return entries.size() == 1 ? "[" + entries.front() + "]" : jsonList(entries);
}

std::string writeAnchoredCells(std::span<const Cell> cells, const Packing& packing) {
    std::vector<CellAssignment> ones;
    std::ranges::transform(cells, std::back_inserter(ones),
                           [](Cell cell) { return CellAssignment(cell, 1); });
    return writeAnchoredCells(ones, packing);
}

AnchoredCellReader::AnchoredCellReader(Import& import, std::filesystem::path file)
    : import_(import), file_(std::move(file)) {
    for (const PackedLevel& part : import.source.packing.levels()) {
        byId_[part.id.text()] = byName_[part.name()] = &part;
    }
}

const PackedLevel* AnchoredCellReader::partOf(const JsonValue& object) {
    const std::optional<JsonValue> id = object.find("id");
    return id ? byId_[id->string()] : byName_[object["in"].string()];
}

std::optional<Cell> AnchoredCellReader::locate(const PackedLevel* part, Cell own, const JsonValue& at) {
    if (part != nullptr && import_.map.geometry().contains(part->worldCell(own))) {
        return part->worldCell(own);
    }
    if (std::exchange(lastLineNoted_, at.location().line) != at.location().line) {
        import_.source.note(fmt::format(
            "line {} names a place in {} that the sources no longer have; saving this map drops it",
            at.location().line, at["in"].dump()));
    }
    return std::nullopt;
}

std::optional<Cell> AnchoredCellReader::cell(const JsonValue& object) {
    const std::vector<JsonValue> pair = object["cell"].items(2);
    return locate(partOf(object),
                  {pair[0].integer(-kFarthestOwnCell, kFarthestOwnCell),
                   pair[1].integer(-kFarthestOwnCell, kFarthestOwnCell)},
                  object);
}

std::vector<CellAssignment> AnchoredCellReader::values(const JsonValue& list, int maxValue) {
    std::vector<CellAssignment> found;
    for (const JsonValue& entry : list.items()) {
        entry.allowOnly({"in", "id", "runs"});
        const PackedLevel* part = partOf(entry);
        for (const JsonValue& run : entry["runs"].items()) {
            const std::vector<JsonValue> numbers = run.items(run.items().size() == 4 ? 4 : 3);
            const Cell first{numbers[0].integer(-kFarthestOwnCell, kFarthestOwnCell),
                             numbers[1].integer(-kFarthestOwnCell, kFarthestOwnCell)};
            const int length = numbers[2].integer(1, kMaxSide * kMaxSide);
            const auto value =
                static_cast<CellValue>(numbers.size() == 4 ? numbers[3].integer(1, maxValue) : 1);
            kUnpackedCellLimit.check(count_ += length, file_, run.location());
            for (const Cell own : CellRect{first, {length, 1}}) {
                if (const std::optional<Cell> located = locate(part, own, entry)) {
                    found.emplace_back(*located, value);
                }
            }
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<Cell> AnchoredCellReader::cells(const JsonValue& list) {
    std::vector<Cell> found;
    std::ranges::transform(values(list, 1), std::back_inserter(found), &CellAssignment::first);
    return found;
}

} // namespace mapkiln
