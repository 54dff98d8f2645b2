#pragma once

#include "bake/map/map.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

namespace mapkiln {

// The starts, nests and tunables that maps and replays both hold. Each reader replaces that part of the map.

Cell readCell(const JsonValue& value, const Geometry& geometry);
void readStarts(const JsonValue& list, Map& map);
void readNests(const JsonValue& list, Map& map);
void readTunables(const JsonValue& object, Map& map);

std::string writeCell(Cell cell);
std::vector<JsonMember> membersOfStart(const Start& start);

} // namespace mapkiln
