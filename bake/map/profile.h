#pragma once

#include "bake/map/geometry.h"
#include "bake/map/severity.h"

#include <span>

namespace mapkiln {

/// The upper limit on any profile's edge-point cap. L2 grows quadratically: at this many points its distances
/// take 128 MiB.
inline constexpr int kMaxEdgePoints = 8192;

/// What the player controls. A walker's world also has one tank, which shows the baked routes.
enum class Player { Tanks, Walker };

/// How walls are written as C: in Tank Combat's own layout and names, or as plain arrays for any game.
enum class CDialect { TankCombat, Generic };

/// What the playtest pane shows when a map is opened.
enum class FirstView {
    /// In 3-D, lit as the game is.
    GamePicture,
    /// One screen, flat. The 3-D view is then in daylight.
    OneScreen,
};

/// Where a tank or the walker begins.
struct Start {
    Cell cell;
    Compass facing = Compass::East;

    bool operator==(const Start&) const = default;
};

/// The kind of game that a map is for. Code should test the field that it needs, never the profile's name.
struct Profile {
    std::string_view name;
    std::string_view summary;

    /// The geometry and edge-point cap of a new map.
    Geometry geometry;
    int edgeCap;
    /// Whether every map must keep that geometry and cap.
    bool hasFixedShape;

    Player player;
    /// Whether the game has mites, nests and combat.
    bool hasSwarm;

    std::span<const Start> stockStarts;
    /// Where a new map's nest stands in each screen but the first.
    std::optional<LocalCell> stockNest;
    /// Whether the game has the stock starts, nests and tunables compiled in. If not, a new map's start is
    /// placed on an open cell.
    bool compilesInPlacements;

    /// The severity of an unreachable screen.
    Severity islandSeverity;
    /// Whether to warn of an opening that faces a wall across a border.
    bool warnsOfDeadDoors;

    CDialect dialect;
    FirstView firstView;
    /// By how many bytes the game's meshes and paint may outgrow its own before it fails to link, if known.
    std::optional<int> spareMemory = {};

    /// Tanks and mites collide only with whole cells.
    bool allowsFences() const { return player == Player::Walker; }

    bool operator==(const Profile& other) const { return name == other.name; }
};

inline constexpr std::array<Start, 4> kTankStarts{{{{1, 7}, Compass::East},
                                                   {{18, 7}, Compass::East},
                                                   {{10, 1}, Compass::South},
                                                   {{10, 13}, Compass::North}}};
inline constexpr std::array<Start, 1> kWalkerStarts{};

inline constexpr Profile kTankCombat{
    .name = "tank-combat",
    .summary = "Tank Combat: tanks, swarm and combat",
    .geometry = {{8, 8}, {20, 15}, true},
    .edgeCap = 255,
    .hasFixedShape = true,
    .player = Player::Tanks,
    .hasSwarm = true,
    .stockStarts = kTankStarts,
    .stockNest = LocalCell{10, 13},
    .compilesInPlacements = true,
    .islandSeverity = Severity::Error,
    .warnsOfDeadDoors = true,
    .dialect = CDialect::TankCombat,
    .firstView = FirstView::GamePicture,
    .spareMemory = 2'685'552,
};

inline constexpr Profile kTankCombat4x4{
    .name = "tank-combat-4x4",
    .summary = "Tank Combat 4x4: tanks only",
    .geometry = {{4, 4}, {20, 15}, true},
    .edgeCap = 128,
    .hasFixedShape = true,
    .player = Player::Tanks,
    .hasSwarm = false,
    .stockStarts = kTankStarts,
    .stockNest = std::nullopt,
    .compilesInPlacements = true,
    .islandSeverity = Severity::Error,
    .warnsOfDeadDoors = true,
    .dialect = CDialect::TankCombat,
    .firstView = FirstView::OneScreen,
};

inline constexpr Profile kRooms{
    .name = "rooms",
    .summary = "Any flip-screen world",
    .geometry = {{2, 2}, {17, 9}, false},
    .edgeCap = kMaxEdgePoints,
    .hasFixedShape = false,
    .player = Player::Walker,
    .hasSwarm = false,
    .stockStarts = kWalkerStarts,
    .stockNest = std::nullopt,
    .compilesInPlacements = false,
    .islandSeverity = Severity::Warning,
    .warnsOfDeadDoors = false,
    .dialect = CDialect::Generic,
    .firstView = FirstView::OneScreen,
};

inline constexpr std::array kProfiles{kTankCombat, kTankCombat4x4, kRooms};

} // namespace mapkiln
