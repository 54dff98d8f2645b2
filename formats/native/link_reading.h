#pragma once

#include "formats/import/levels/import.h"
#include "formats/io/json_reader.h"

namespace mapkiln {

/// Reads a link's sources, or takes them from the cache, and lays what its file holds over them.
Import readLinkedMap(const JsonValue& root, const std::filesystem::path& file,
                     std::shared_ptr<SourceCache> cache);

} // namespace mapkiln
