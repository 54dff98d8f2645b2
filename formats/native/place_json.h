#pragma once

#include "bake/map/holdings.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <span>

namespace mapkiln {

// Places as a linked map saves them. An object says which level it is "in", by name, and identifies that
// level by its "file" or its "id". A list has such an object for each level, whose "runs" are [x, y, length]
// along rows, with a value too unless that is 1.

/// The level's members, and "cell".
std::vector<JsonMember> membersOfPlace(const Place& place);
/// The places must be in order.
std::string writePlaces(std::span<const Place> places);
/// Writes the value after each change.
std::string writeLevelCells(const LevelCells& cells);

/// Holds all that it reads to one limit.
class PlaceReader {
public:
    explicit PlaceReader(std::filesystem::path file) : file_(std::move(file)) {}

    static Place place(const JsonValue& object);
    /// In order.
    std::vector<Place> places(const JsonValue& list);
    /// Each is a change from 0.
    LevelCells cells(const JsonValue& list, int maxValue);

private:
    std::filesystem::path file_;
    std::int64_t count_ = 0;
};

} // namespace mapkiln
