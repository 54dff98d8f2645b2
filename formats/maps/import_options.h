#pragma once

#include "bake/map/profile.h"
#include "bake/map/terrain.h"

#include <cstdint>
#include <optional>
#include <string>

namespace mapkiln {

/// A cell's value in another tool's format: a tile's number, without flags. Zero is empty.
using TileValue = std::uint32_t;

/// The values that are walls.
class WallValues {
public:
    /// From a list such as "1,5-9". Nothing if it is not one.
    static std::optional<WallValues> parse(std::string_view list);

    bool contains(TileValue value) const;

private:
    std::vector<std::pair<TileValue, TileValue>> ranges_;
};

/// How to interpret a file that does not give its own profile and geometry.
struct ImportOptions {
    std::optional<Profile> profile = {};
    /// Read it as `rooms`, with screens of this size.
    std::optional<Size> screenSize = {};
    bool wraps = false;

    std::optional<std::string> layer = {};
    /// By default every non-empty value is a wall.
    std::optional<WallValues> walls = {};
    /// What fills the gaps between the maps of a world. Wall by default.
    std::optional<Tile> gaps = {};
    /// For LDtk projects. The defaults are the first world and depth 0.
    std::optional<std::string> world = {};
    std::optional<int> depth = {};

    Tile tileOf(TileValue value) const {
        return (walls ? walls->contains(value) : value != 0) ? Tile::Wall : Tile::Open;
    }
    /// Returns these options, with the file's own profile and geometry filling in any that are unset.
    ImportOptions orElse(const Profile& own, const Geometry& geometry) const;
};

} // namespace mapkiln
