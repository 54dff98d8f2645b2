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

/// The cells of the objects and tiles that rules make starts. One that is outside the map gets a note.
std::vector<Cell> ruledStartsIn(BareGrid& grid, std::span<const ImportRule> rules);

/// Moves the map's first starts to these cells. A walker's map gets just as many starts as there are cells.
void placeStarts(std::span<const Cell> cells, Map& map);

/// Its name, or else its type.
std::string labelOf(const ObjectFacts& object);

/// Whether the largest area may well not be where the game is played, as when scenery surrounds a fenced
/// town.
bool hasSeveralLargeAreas(const Terrain& terrain);

} // namespace mapkiln
