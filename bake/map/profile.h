#pragma once

#include "bake/map/geometry.h"

#include <array>
#include <string_view>

namespace mapkiln {

/// No profile allows more. L2 grows with the square: at this many points its distances take 128 MiB.
inline constexpr int kMaxEdgePoints = 8192;

/// The kind of game that a map is for.
struct Profile {
    std::string_view name;
    std::string_view summary;
    /// Of a new map. Only a Tank Combat map is held to them.
    Geometry geometry;
    int edgeCap;
    /// The game is Tank Combat, which compiles in its geometry, starts, nests and tunables.
    bool isTankCombat;
    /// There are mites, nests and combat.
    bool hasSwarm;

    bool operator==(const Profile&) const = default;
};

inline constexpr Profile kTankCombat{
    "tank-combat", "Tank Combat: tanks, swarm and combat", {{8, 8}, {20, 15}, true}, 255, true, true};
inline constexpr Profile kTankCombat4x4{
    "tank-combat-4x4", "Tank Combat 4x4: tanks only", {{4, 4}, {20, 15}, true}, 128, true, false};
inline constexpr Profile kRooms{
    "rooms", "Any flip-screen world", {{2, 2}, {17, 9}, false}, kMaxEdgePoints, false, false};

inline constexpr std::array kProfiles{kTankCombat, kTankCombat4x4, kRooms};

} // namespace mapkiln
