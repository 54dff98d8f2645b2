#pragma once

#include "formats/import/levels/import.h"
#include "formats/io/json_reader.h"

#include <filesystem>
#include <string>

namespace mapkiln {

// A Mapkiln map that has "link" in place of its walls.

/// Reads the sources afresh, and lays what the file holds over them.
Import readLinkedMap(const JsonValue& root, const std::filesystem::path& file);
/// The walls are not written, so edits to them must go back to the sources first.
std::string writeLinkedMap(const Map& map);

} // namespace mapkiln
