#pragma once

#include "formats/maps/import.h"

#include <functional>
#include <map>

namespace mapkiln {

/// The parts of a Tiled map that Mapkiln uses, from TMX or TMJ.
struct TiledMap {
    /// A rectangle of a layer. A finite map's layers each have one.
    struct Chunk {
        Cell origin;
        Size size;
        SourceLocation location;
        /// Row by row, with their flags.
        std::vector<TileValue> tiles = {};
        /// Each tile's source location, unless the data is base64.
        std::vector<SourceLocation> locations = {};
    };

    struct Layer {
        /// Prefixed by its groups, each followed by a slash.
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

    /// Counts a layer or group of any kind, and returns its full name. Throws if a limit is exceeded.
    std::string registerLayer(const std::string& groups, std::string_view name, SourceLocation at);
    void addMarker(Marker marker);
};

struct TiledWalls {
    BareGrid grid;
    /// The Tiled cell at the grid's top left. In an infinite map it can be anywhere.
    Cell corner;
    /// The cell count of the chunks or of the grid, whichever is larger.
    std::int64_t unpackedCells = 0;
};

/// The cells of one layer.
TiledWalls wallsOf(const TiledMap& tiled, const ImportOptions& options);

Import importTiled(const TiledMap& tiled, const ImportOptions& options);

} // namespace mapkiln
