#pragma once

#include "formats/import/levels/import.h"

#include <span>

namespace mapkiln {

/// Adds the entities that the rules make of a grid's objects and tiles. An object goes by the first rule that
/// fits it and finds its fields filled in. Whatever is left out gets a note.
void addRuledEntities(std::span<const EntityRule> rules, BareGrid& grid, const std::filesystem::path& file,
                      Map& map);

} // namespace mapkiln
