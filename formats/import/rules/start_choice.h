#pragma once

#include "formats/import/levels/import.h"

#include <filesystem>
#include <string>

namespace mapkiln {

/// The first cell of the largest open region.
Cell guessedStart(const Terrain& terrain);

/// The object most plainly named for the player's start, or null if there is none or it is unclear which.
/// Says in the grid's notes what it chose.
const PlacedObject* startObjectIn(BareGrid& grid);

/// The cell that `--start` names: by its numbers, or by an object's name or type. Throws if there is none.
Cell startNamed(const std::string& text, const BareGrid& grid, const std::filesystem::path& file);

/// Its name, or else its type.
std::string labelOf(const ObjectFacts& object);

/// Whether the largest area may well not be where the game is played, as when scenery surrounds a fenced
/// town.
bool hasSeveralLargeAreas(const Terrain& terrain);

} // namespace mapkiln
