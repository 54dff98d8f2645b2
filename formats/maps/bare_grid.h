#pragma once

#include "bake/map/map.h"
#include "formats/io/file_error.h"
#include "formats/maps/import.h"

namespace mapkiln {

/// Thrown for a valid grid whose screen size is unknown. The caller can ask the user and retry.
class UnknownScreenSize : public FileError {
public:
    UnknownScreenSize(const std::filesystem::path& file, Size grid);

    Size grid() const { return grid_; }

private:
    Size grid_;
};

/// Makes a map from walls alone. A grid the size of a Tank Combat world is treated as one unless the options
/// say otherwise. Partial screens are padded east and south with walls.
Map mapFromGrid(const Tiles& grid, const ImportOptions& options, const std::filesystem::path& file);

Import importGrid(BareGrid grid, const ImportOptions& options, const std::filesystem::path& file);

/// What a map would lose by being saved as its walls alone and read back with no options.
std::vector<std::string> lostInBareGrid(const Map& map);

/// The same where the format keeps the size of a screen, and is read back as this profile.
std::vector<std::string> lostIn(const Map& map, const Profile& readAs);
/// What only the native format can store.
std::vector<std::string> lostBesidesPlacements(const Map& map);

} // namespace mapkiln
