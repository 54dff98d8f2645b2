#pragma once

#include "formats/import/levels/import.h"

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

// Another tool's map as that tool sees it. Tiled, LDtk and CSV are all read into this, one level at a time,
// and walls, inspection, tile art and writing back all work from it.

/// Tiled keeps a tile's flips and turns in the top four bits of its number.
inline constexpr TileValue kTileNumberBits = 0x0FFFFFFF;

/// Part of an image file, in its pixels. An empty area means all of it.
struct ImagePart {
    std::filesystem::path file = {};
    CellRect area = {};
    /// A colour, as RRGGBB, that is drawn as clear.
    std::string clearColour = {};
};

struct TileSet {
    struct Tile {
        /// The tile's class and its true properties, or its LDtk tags.
        std::vector<std::string> names = {};
        std::string solidBecause = {};
        /// In a set that is a collection of images.
        ImagePart image = {};
        /// Its class, and its own properties. An object that shows the tile inherits both.
        std::string type = {};
        SourceProperties properties = {};
        /// Its collision shapes, in its picture's pixels. On an isometric grid, y counts from the top of the
        /// grid's cell, which stands at the bottom of the picture.
        std::vector<SourceShape> shapes = {};
    };

    /// The set's own name, and then its file's name if the two differ.
    std::vector<std::string> names;
    /// Why its file could not be read. Nothing else is then known.
    std::string whyUnread = {};
    /// Only the tiles that the file describes, by id.
    std::map<TileValue, Tile> tiles = {};
    /// Why the first solid tile is solid. Empty if none is.
    std::string solidBecause = {};
    ImagePart sheet = {};
    Size tileSize = {};
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    SourcePoint drawOffset = {};
    /// Which point of a tile object is at its position, as fractions of its size. Unset for the default.
    std::optional<SourcePoint> objectAnchor = {};
    bool isDrawnAtGridSize = false;
    /// Whether a picture that is drawn at another size keeps its proportions.
    bool keepsAspect = false;
    /// The size of a cell, if the collision shapes were drawn on an isometric grid.
    std::optional<Size> isometricGrid = {};

    /// One more than the highest id, or 0 if the file does not say.
    TileValue tileCount = 0;

    ImagePart imageOf(TileValue id) const;
};

/// A rectangle of a layer. A finite map's layers each have one.
struct Chunk {
    /// How the tiles are written.
    enum class Encoding { Numbers, XmlElements, Base64, Characters };

    Cell origin;
    Size size;
    /// For base64, where its text begins.
    SourceLocation location;
    /// Row by row, with their flags.
    std::vector<TileValue> tiles = {};
    /// Each tile's source location, unless the data is base64.
    std::vector<SourceLocation> locations = {};
    Encoding encoding = Encoding::Numbers;
    std::string compression = {};
};

struct SourceObject : ObjectFacts {
    using Shape = SourceShape::Kind;

    /// Where it stands, in its layer's pixels.
    SourcePoint anchor = {};
    /// These three are its `SourceShape`. Points and text have none, but have corners.
    Shape shape = Shape::None;
    std::vector<SourcePoint> corners = {};
    SourcePoint roundness = {1, 1};
    /// A tile object's tile, with its flags.
    TileValue tile = 0;
    /// Takes the unit square to the tile's picture, in the layer's pixels.
    Affine picture = {};
};

/// One picture to draw. It is flipped about its diagonal first, as in Tiled.
struct Sprite {
    ImagePart image;
    /// Where its north-west, north-east and south-west corners go, in the level's pixels.
    std::array<SourcePoint, 3> corners;
    bool flipsAcross = false;
    bool flipsDown = false;
    bool flipsDiagonally = false;
    double opacity = 1;
};

using SpriteVisitor = std::function<void(const Sprite&)>;

/// An LDtk tile that shows a wall, in a layer that need not be the walls'.
struct WallPicture {
    /// The corners, in the level's pixels.
    SourcePoint northWest;
    SourcePoint southEast;
    SourceLocation location;
    /// Whether a person placed the tile. Otherwise LDtk's rules did, and can place it again.
    bool isPainted = false;
};

struct SourceLayer {
    enum class Kind { Cells, Objects, Art };

    Kind kind;
    /// Prefixed by its groups, each followed by a slash.
    std::string name;
    /// Tells the layer from others of the same name, as in "#2".
    std::string suffix = {};
    Size cellSize = {1, 1};
    SourcePoint offset = {};
    bool isHidden = false;
    double opacity = 1;
    /// Decodes the cells, and throws a `FileError` if they are damaged.
    std::function<std::vector<Chunk>()> chunks = {};
    TileValue emptyValue = 0;
    /// What LDtk calls each value.
    std::map<TileValue, std::string> valueNames = {};
    std::vector<SourceObject> objects = {};
    /// Set if the layer has pictures that do not follow from its cells or objects.
    std::function<void(const SpriteVisitor&)> sprites = {};
    /// Set if other tiles may be drawn over this layer's walls to show them.
    std::function<std::vector<WallPicture>()> wallPictures = {};
    /// False if the file does not list the cells one by one.
    bool isWritable = true;
    /// The bits of a stored number that are its value. The others are flags.
    TileValue valueBits = kTileNumberBits;

    std::string uniqueName() const { return name + suffix; }
    /// Its offset, to the nearest cell.
    Offset cellOffset() const;
};

/// A Tiled map, an LDtk level, or a grid of text.
struct SourceLevel {
    enum class Placement { AtPosition, EastOfLast, SouthOfLast };

    std::filesystem::path file;
    SourceLocation location = {};
    std::string name = {};
    /// Empty if the level is a whole file, and so is known by its path.
    std::string id = {};
    Placement placement = Placement::AtPosition;
    /// In the world's pixels.
    SourcePoint position = {};
    /// In pixels, where the file gives it.
    std::optional<SourcePoint> size = {};
    bool isInfinite = false;
    bool isIsometric = false;
    /// From the bottom up.
    std::vector<SourceLayer> layers = {};
    /// By the value of their first tiles.
    std::map<TileValue, std::shared_ptr<const TileSet>> tileSets = {};
    SourceProperties properties = {};
    /// Levels at different depths never touch, wherever they lie.
    int depth = 0;

    /// The name without folder and extension.
    std::string bareName() const;

    /// Tells each object its layer, level and index. Call it once the layers have their suffixes.
    void labelObjects();

    /// Gives each layer that shares its name a suffix. Layers of cells are numbered first.
    void numberSharedNames();
    /// The tile set of a value, or null, and the value's number in it.
    std::pair<const TileSet*, TileValue> tileOf(TileValue value) const;
    ValueMeaning meaningOf(const SourceLayer& layer, TileValue value) const;
};

using LevelVisitor = std::function<void(const SourceLevel&)>;
/// Visits each level of a file in turn, so that only one is in memory. Other files and notes go in `source`.
using LevelReader = void (*)(const SourceFile& file, const ImportOptions& options, SourceInfo& source,
                             const LevelVisitor& visit);

using AnyLevelReader = std::function<std::remove_pointer_t<LevelReader>>;

/// The value as `--walls` takes it, so that it means the same in every map: "Dungeon:4", "water" or "7".
std::string labelOf(const ValueMeaning& meaning);

/// Rounds down, and holds a wild value within reach of the sums that are done on cells.
int floorToCell(double cells);

/// Calls `visit` with each tile's cell in the layer, its value with its flags, and its source location.
void forEachTile(const std::vector<Chunk>& chunks, auto visit) {
    for (const Chunk& chunk : chunks) {
        std::size_t index = 0;
        for (const Cell cell : CellRect{chunk.origin, chunk.size}) {
            visit(cell, chunk.tiles[index],
                  chunk.locations.empty() ? chunk.location : chunk.locations[index]);
            ++index;
        }
    }
}

} // namespace mapkiln
