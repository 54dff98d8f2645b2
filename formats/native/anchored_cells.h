#pragma once

#include "formats/import/levels/import.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace mapkiln {

// A linked map saves a cell by its level and that level's own numbers, so that it stays put when the world
// grows.

/// The members "in", perhaps "id", and "cell".
std::vector<JsonMember> membersOfAnchoredCell(Cell cell, const Packing& packing);
/// A list with an object for each level, whose "runs" are [x, y, length] along rows, with the value too
/// unless it is 1. The cells must be in reading order.
std::string writeAnchoredCells(std::span<const CellAssignment> cells, const Packing& packing);
std::string writeAnchoredCells(std::span<const Cell> cells, const Packing& packing);

/// Leaves out, with a note, cells that the sources no longer have.
class AnchoredCellReader {
public:
    AnchoredCellReader(Import& import, std::filesystem::path file);

    std::optional<Cell> cell(const JsonValue& object);
    /// In reading order.
    std::vector<CellAssignment> values(const JsonValue& list, int maxValue);
    std::vector<Cell> cells(const JsonValue& list);

private:
    const PackedLevel* partOf(const JsonValue& object);
    std::optional<Cell> locate(const PackedLevel* part, Cell own, const JsonValue& at);

    Import& import_;
    std::filesystem::path file_;
    std::map<std::string, const PackedLevel*> byId_;
    std::map<std::string, const PackedLevel*> byName_;
    std::int64_t count_ = 0;
    int lastLineNoted_ = 0;
};

} // namespace mapkiln
