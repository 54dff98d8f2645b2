#pragma once

#include "formats/maps/import.h"

#include <functional>
#include <map>

namespace mapkiln {

/// What matters to us in a map of Tiled's, whether it is written as TMX or as TMJ.
struct TiledMap {
    /// A rectangle of a layer. A finite map's layers each have one.
    struct Chunk {
        Cell origin;
        Size size;
        SourceLocation location;
        /// Row by row, with their flags.
        std::vector<TileValue> tiles = {};
        /// Of each tile, where the file shows them.
        std::vector<SourceLocation> locations = {};
    };

    struct Layer {
        /// After its groups, each followed by a slash.
        std::string name;
        /// Only the layer that is chosen is decoded.
        std::function<std::vector<Chunk>()> chunks;
    };

    /// A named object, which may be a start or a nest.
    struct Marker {
        std::string name;
        /// Its middle, in pixels.
        double x = 0;
        double y = 0;
        std::string facing = {};
        SourceLocation location = {};
    };

    struct Property {
        std::string value;
        SourceLocation location = {};
    };

    std::filesystem::path file;
    SourceLocation location;
    std::string orientation;
    Size tileSize;
    bool isInfinite = false;
    std::vector<Layer> layers = {};
    std::vector<Marker> markers = {};
    std::map<std::string, Property> properties = {};
    int layersAndGroups = 0;

    /// Counts a layer or a group of any kind, and gives its whole name. Throws past the limits.
    std::string admitLayer(const std::string& groups, std::string_view name, SourceLocation at);
    void addMarker(Marker marker);
};

struct TiledWalls {
    BareGrid grid;
    /// In an infinite map it can be anywhere.
    Cell corner;
    /// Of the chunks or of the grid, whichever has more.
    std::int64_t unpackedCells = 0;
};

/// The cells of one layer.
TiledWalls wallsOf(const TiledMap& tiled, const ImportOptions& options);

Import importTiled(const TiledMap& tiled, const ImportOptions& options);

} // namespace mapkiln
