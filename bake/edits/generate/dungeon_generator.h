#pragma once

#include "bake/base/random.h"
#include "bake/map/map.h"

namespace mapkiln {

enum class DungeonKind : std::uint8_t {
    Keys,
    /// Also a crystal with its red and blue gates, and a door that shuts behind the player.
    KeysAndSwitches,
};

inline constexpr Size kDefaultDungeonScreens{4, 3};

/// Returns an error message if a world of this shape has no room for a dungeon.
std::optional<std::string> whyNoDungeonFits(const Geometry& geometry, DungeonKind kind);

/// A `rooms` world with small keys, water that needs a raft, stairs, a goal and perhaps a ledge back. It is
/// proved: it can be finished, it has no soft lock, and every cell can be reached.
Map generateDungeon(const Geometry& geometry, Seed seed, DungeonKind kind = DungeonKind::Keys);

} // namespace mapkiln
