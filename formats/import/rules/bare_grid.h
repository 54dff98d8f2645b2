#pragma once

#include "bake/map/map.h"
#include "formats/import/levels/import.h"
#include "formats/io/file_error.h"

namespace mapkiln {

/// Makes a map from walls alone. Unless the options say otherwise, a grid the size of a Tank Combat world is
/// one, and any other is one space. Partial screens are padded east and south with walls.
Map mapFromGrid(const Tiles& grid, const ImportOptions& options, const std::filesystem::path& file);

/// The same, with the shape, setup and start that the file gives, and notes on whatever is guessed.
Import importGrid(BareGrid grid, const ImportOptions& options, const std::filesystem::path& file);

/// What a map would lose by being saved as its walls alone and read back with no options.
std::vector<std::string> lostInBareGrid(const Map& map);

/// The same where the format keeps the size of a screen, and is read back as this profile.
std::vector<std::string> lostInScreens(const Map& map, const Profile& readAs);
/// What only the native format can store.
std::vector<std::string> lostBesidesPlacements(const Map& map);

} // namespace mapkiln
