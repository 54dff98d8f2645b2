#pragma once

#include "bake/base/random.h"
#include "bake/map/map.h"

namespace mapkiln {

/// The smallest screen that has room for a wall and a floor.
inline constexpr int kMinGeneratedSide = 3;

/// Where a new world has doors.
enum class DoorLayout {
    /// Enough to join every screen, and more at random, up to four fifths of the edge-point cap.
    Random,
    /// None, so every screen but the first starts out unreachable.
    Sealed,
    /// Just enough to join every screen.
    Fewest,
    /// One in the middle of every border. Those across the wrap are left out if the cap has no room for them.
    Centred,
};

struct DoorChoice {
    /// As the command line takes it.
    std::string_view name;
    std::string_view title;
    DoorLayout layout;
};

inline constexpr std::array<DoorChoice, 4> kDoorChoices{{
    {"random", "At random", DoorLayout::Random},
    {"sealed", "None: every screen is sealed", DoorLayout::Sealed},
    {"fewest", "The fewest that join every screen", DoorLayout::Fewest},
    {"centred", "One in the middle of each border", DoorLayout::Centred},
}};

/// Walled screens with varied interiors. Unless they are sealed, the world is within the cap and free of
/// errors. A seed gives the same world on every platform.
Map generateMap(const Profile& profile, const Geometry& geometry, Seed seed,
                DoorLayout doors = DoorLayout::Random);

/// Like `generateMap`, but with empty interiors to draw in.
Map generateBareMap(const Profile& profile, const Geometry& geometry, Seed seed,
                    DoorLayout doors = DoorLayout::Random);

/// No walls at all. In Tank Combat that is far over the edge-point cap.
Map openField(const Profile& profile, const Geometry& geometry);

} // namespace mapkiln
