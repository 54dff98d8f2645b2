#pragma once

#include "bake/map/link.h"
#include "bake/map/profile.h"
#include "bake/map/terrain.h"
#include "formats/import/levels/import_rule.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

class SourceCache;

/// How to interpret a file that does not give its own profile and geometry.
struct ImportOptions {
    std::optional<Profile> profile = {};
    /// Read it as `rooms`, with screens of this size.
    std::optional<Size> screenSize = {};
    /// Read it as `rooms` with no screens, whatever its size.
    bool isOneSpace = false;
    bool wraps = false;
    std::vector<std::string> layers = {};
    /// By default every non-empty value is a wall.
    std::optional<WallValues> walls = {};
    /// Files whose walls are laid over these.
    std::vector<std::filesystem::path> with = {};
    /// Each is a cell, as `Packing::cellNamed` takes it, or the name or type of an object.
    std::vector<std::string> starts = {};
    /// What fills the gaps between the maps of a world. Wall by default.
    std::optional<Tile> gaps = {};
    /// For LDtk projects. The defaults are the first world and depth 0.
    std::optional<std::string> world = {};
    std::optional<int> depth = {};
    bool takesAllDepths = false;
    std::vector<ImportRule> rules = {};
    bool hasDiagonals = false;
    /// CSV files that list further warps.
    std::vector<std::filesystem::path> warpTables = {};

    /// Set while reading one of a link's several sources. Which layers hold walls is then settled for all of
    /// them together.
    bool isOneOfMany = false;
    /// If set, a link's sources are taken from here unless they have changed.
    std::shared_ptr<SourceCache> cache = {};

    /// Sets any option that names no file. Throws a `UsageError` if its name or value is wrong.
    void set(const OptionText& option);
    /// The options that are set, but for those that name files.
    std::vector<OptionText> texts() const;

    /// For formats whose values are only numbers.
    Tile tileOf(TileValue value) const {
        return (walls ? walls->contains({value}) : value != 0) ? Tile::Wall : Tile::Open;
    }
    /// Returns these options, with the file's own profile and geometry filling in any that are unset.
    ImportOptions orElse(const Profile& own, const Geometry& geometry) const;
};

/// In quotes, if a shell would take any of its characters for syntax.
std::string shellQuoted(const std::string& word);

/// As they would be typed in a shell: "--layer 'Tile Layer 1' --walls solid".
std::string commandLineOf(const std::vector<OptionText>& options);

} // namespace mapkiln
