#pragma once

#include "bake/map/map.h"
#include "formats/io/file_error.h"
#include "formats/maps/import_options.h"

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

/// What a map would lose by being saved as its walls alone and read back with no options.
std::vector<std::string> lostInBareGrid(const Map& map);

} // namespace mapkiln
