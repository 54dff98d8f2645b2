#pragma once

#include "bake/map/profile.h"
#include "bake/map/terrain.h"

#include <cstdint>
#include <optional>
#include <string>

namespace mapkiln {

/// What another tool's cell holds: a tile's number, less any flags. Zero is empty.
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

/// How to make a world of a file that does not say what it is.
struct ImportOptions {
    std::optional<Profile> profile = {};
    /// Read it as `rooms`, with screens of this size.
    std::optional<Size> screenSize = {};
    bool wraps = false;

    std::optional<std::string> layer = {};
    /// Unless given, whatever is not empty is wall.
    std::optional<WallValues> walls = {};
    /// What lies between the members of a world. Wall unless given.
    std::optional<Tile> gaps = {};
    /// Of an LDtk project. The first world, and depth 0, unless given.
    std::optional<std::string> world = {};
    std::optional<int> depth = {};

    Tile tileOf(TileValue value) const {
        return (walls ? walls->contains(value) : value != 0) ? Tile::Wall : Tile::Open;
    }
    /// With what a file says of its own shape, where these do not say otherwise.
    ImportOptions orElse(const Profile& own, const Geometry& geometry) const;
};

} // namespace mapkiln
