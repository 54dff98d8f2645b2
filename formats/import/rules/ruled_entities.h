#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// Adds the entities that the options' rules make of a grid's objects and tiles, and the warps of their
/// tables. An object goes by the first rule that fits it and finds its fields filled in. Whatever is left out
/// gets a note.
void addRuledEntities(const ImportOptions& options, BareGrid& grid, const std::filesystem::path& file,
                      Map& map);

} // namespace mapkiln
