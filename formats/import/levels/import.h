#pragma once

#include "bake/map/patch.h"
#include "formats/import/levels/import_options.h"
#include "formats/import/levels/object_facts.h"
#include "formats/import/levels/source_property.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// Identifies a version of a file's bytes, within one run of the program.
using FileDigest = std::size_t;
FileDigest digestOf(std::string_view bytes);

/// Changes when a map or a subfolder comes into the folder, or leaves it.
FileDigest digestOfFolder(const std::filesystem::path& folder);

/// A file, and the line and column in it as far as they are known.
struct FilePlace {
    std::filesystem::path file;
    SourceLocation location = {};
};

inline std::string toString(const FilePlace& place) {
    return toString(place.file, place.location);
}

/// Where one level of the packing was read from.
struct PartOrigin {
    /// The file that holds its cells.
    std::filesystem::path file;
    /// The layers that gave its walls, by their places in the level.
    std::vector<std::size_t> layers = {};
    /// The values that were taken for walls. By default, all but empty.
    std::optional<WallValues> walls = {};
    /// In the level's pixels.
    Size cellSize = {1, 1};
    /// 1 for each cell of the level that is a wall because a shape or a large tile covers it.
    OptionalLayer shapedWalls = {};
    /// Where each cell of the level is written. Null or empty if the file does not show its cells.
    std::shared_ptr<const Grid<SourceLocation>> locations = {};
};

/// A choice that was made on the user's behalf.
struct ImportNote {
    /// A flood of notes on one topic never pushes out a note on another.
    enum class Topic {
        Other,
        Start,
        /// About a rule, or about the warps as a whole.
        Rules,
        /// The kind of note that a sound game has for many of its maps.
        Routine,
    };

    std::string text;
    Topic topic = Topic::Other;

    bool operator==(const ImportNote&) const = default;
};

/// What a reader found out about a file, besides its map.
struct SourceInfo {
    /// Where each cell is written, if the file is text that shows its cells. It may be smaller than the
    /// world.
    Grid<SourceLocation> locations = {};
    /// Other files that were read.
    std::vector<std::filesystem::path> members = {};
    std::map<std::filesystem::path, FileDigest> digests = {};
    /// Folders that were searched for files to read.
    std::map<std::filesystem::path, FileDigest> listedFolders = {};
    /// The names and ids of the levels that a project has and the options leave out.
    std::set<std::string> levelsLeftOut = {};
    /// The other tools' files that the levels were read from, in order, and the options that were used.
    std::vector<std::filesystem::path> sources = {};
    ImportOptions options = {};
    Packing packing = {};
    /// One for each level of the packing.
    std::vector<PartOrigin> origins = {};
    /// The level that each entity's id is unique in, as an index into the packing, where its source says no
    /// more.
    std::map<EntityId, std::size_t> levelOfEntity = {};
    /// Where each warp that a rule or a table made is written.
    std::map<EntityId, FilePlace> definitionOfWarp = {};
    /// The same for each warp that has no cell to stand on, by its `Unread::what`.
    std::map<std::string, FilePlace> definitionOfStrayWarp = {};
    /// The layers that were taken for walls, and whether that was a choice among several.
    std::vector<std::string> layers = {};
    bool hadChoice = false;
    /// Whether nothing but the grid's size made it a tank map.
    bool isProfileGuessed = false;
    std::vector<ImportNote> notes = {};

    void addMember(const SourceFile& file);
    /// Call it before listing the folder, so that no change in between is missed.
    void addListedFolder(const std::filesystem::path& folder);
    /// Leaves out a repeat, and cuts a flood of notes short.
    void note(std::string text, ImportNote::Topic topic = ImportNote::Topic::Other);
    std::vector<std::string> noteTexts() const;
    /// Takes over the other's files.
    void absorbFiles(const SourceInfo& other);
    /// Takes over the other's files and notes. Each note gets the prefix.
    void absorb(const SourceInfo& other, const std::string& prefix);
    /// Where a cell is written. `map` is the file that was opened.
    FilePlace placeOf(Cell cell, const std::filesystem::path& map) const;
};

struct Import {
    Map map;
    SourceInfo source = {};
};

/// An object, in the cells of a grid. They may lie outside it.
struct PlacedObject : ObjectFacts {
    /// The cell that it stands on.
    Cell cell;
    /// The cells whose centres its bounding box covers, widened to one cell where that is none.
    CellRect area;
    /// An index into the packing's levels.
    std::size_t part = 0;
    /// Set if it is no object, but a run of tiles that this one of the options' rules takes.
    std::optional<std::size_t> tileRule = {};
    /// For a door that fills only part of `area`: its cells, in reading order, from the area's corner.
    std::vector<Cell> onlyAt = {};
    /// Whether its shape was taken for a wall.
    bool isWall = false;
    /// For a run of tiles, what rules can see of its tile.
    std::shared_ptr<const ObjectFacts> tile = {};

    const ObjectFacts& facts() const { return tile ? *tile : *this; }

    bool occupies(Cell at) const {
        return onlyAt.empty() ? area.contains(at)
                              : std::ranges::binary_search(onlyAt, Cell{} + (at - area.origin));
    }
};

/// What it means that a grid has the size of a tank game's world.
enum class SizeClue {
    /// A Tiled or LDtk map of any game may have that size.
    None,
    /// A bare grid of that size is probably the tank game's.
    Guess,
    /// The file is the tank game's own.
    Certain,
};

/// Walls in one grid that is not yet cut into screens: a packed world, or all that a plain picture or array
/// holds.
struct BareGrid {
    Tiles tiles;
    SourceInfo source = {};
    std::vector<PlacedObject> objects = {};
    /// The profile and geometry, if the file gives them.
    std::optional<MapShape> shape = {};
    SizeClue sizeClue = SizeClue::Guess;
    /// Applies whatever else the file holds to the map. Returns whether that places the first start.
    std::function<bool(BareGrid& grid, Map& map)> applySetup = {};
    /// The values of the fences layer.
    OptionalLayer fences = {};
    /// The `Sides` by which each cell cannot be entered.
    OptionalLayer barredEntries = {};
    /// The indices of the rules that made some terrain.
    std::set<std::size_t> terrainRulesUsed = {};
};

/// Throws a `FileError` if the profile is a guess. A fix for the wrong game would ruin the source, so this
/// comes before any write into one.
void requireChosenProfile(const Import& import, const std::filesystem::path& file);

/// The longest side of the box round all the levels of a world.
inline constexpr int kMaxPackedSide = 1 << 15;

/// Validates the grid size given in a file. Throws if it is empty or too large for any world. Call it before
/// allocating.
Size checkedGridSize(std::int64_t width, std::int64_t height, const std::filesystem::path& file,
                     SourceLocation location = {});

} // namespace mapkiln
