#pragma once

#include "bake/map/map.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"
#include "formats/maps/import_options.h"

namespace mapkiln {

/// What a reader found out about a file, besides its map.
struct SourceInfo {
    /// Where each cell is written, if the file is text that shows its cells. It may be smaller than the
    /// world.
    Grid<SourceLocation> locations = {};
    /// Other files that were read.
    std::vector<std::filesystem::path> members = {};
    /// The layers to choose among, and the one taken.
    std::vector<std::string> layers = {};
    std::string layer = {};
    /// Choices made on the user's behalf.
    std::vector<std::string> notes = {};

    SourceLocation locationOf(Cell cell) const {
        return locations.cells().contains(cell) ? locations[cell] : SourceLocation{};
    }
};

struct Import {
    Map map;
    SourceInfo source = {};
};

/// Walls that are not yet cut into screens.
struct BareGrid {
    Tiles tiles;
    SourceInfo source = {};
};

/// Validates the grid size given in a file. Throws if it is empty or too large for any world. Call it before
/// allocating.
Size checkedGridSize(std::int64_t width, std::int64_t height, const std::filesystem::path& file,
                     SourceLocation location = {});

} // namespace mapkiln
