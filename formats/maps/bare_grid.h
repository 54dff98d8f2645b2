#pragma once

#include "bake/map/map.h"
#include "formats/io/file_error.h"
#include "formats/maps/import.h"

namespace mapkiln {

/// The error for a grid that is fine, but whose screens could be any size. A program can ask, and try again.
class UnknownScreenSize : public FileError {
public:
    UnknownScreenSize(const std::filesystem::path& file, Size grid);

    Size grid() const { return grid_; }

private:
    Size grid_;
};

/// Makes a world of walls alone. A grid the size of a Tank Combat world is taken for one unless the options
/// say otherwise. A grid that falls short of whole screens is padded east and south with walls.
Map mapFromGrid(const Tiles& grid, const ImportOptions& options, const std::filesystem::path& file);

Import importGrid(BareGrid grid, const ImportOptions& options, const std::filesystem::path& file);

/// What a map would lose by being saved as its walls alone and read back with no options.
std::vector<std::string> lostInBareGrid(const Map& map);

/// The same where the format keeps the size of a screen, and is read back as this profile.
std::vector<std::string> lostIn(const Map& map, const Profile& readAs);
/// What only the native format has a place for.
std::vector<std::string> lostBesidesPlacements(const Map& map);

} // namespace mapkiln
