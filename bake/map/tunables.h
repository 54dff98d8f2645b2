#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace mapkiln {

/// The game's adjustable numbers, at their stock values. `kTunables` has their units and ranges.
struct Tunables {
    int tankSpeed = 16;
    int tankTurn = 1024;
    int turretTurn = 2048;
    int scrapeScale = 128;
    int miteSpeed = 12;
    int miteTurn = 2048;
    int senseRange = 2;
    int crowdCap = 4;
    int huntPercent = 100;
    int firePeriod = 30;
    int respawnTicks = 300;
    int boltSpeed = 256;

    bool operator==(const Tunables&) const = default;
};

/// What a tunable's number means to a designer.
struct TunableUnit {
    std::string_view name;
    /// How many of these one step of the game's number is.
    double scale = 1;
};

inline constexpr TunableUnit kCellsASecond{"cells a second", 60.0 / 256};
inline constexpr TunableUnit kDegreesASecond{"degrees a second", 60.0 * 360 / 65536};
inline constexpr TunableUnit kSeconds{"seconds", 1.0 / 60};

struct Tunable {
    std::string_view name;
    /// What a designer calls it, where it is shown in `unit`.
    std::string_view title;
    int Tunables::*field;
    int min;
    int max;
    std::string_view meaning;
    TunableUnit unit;
    /// True if it has no effect in a profile without the swarm.
    bool needsSwarm = true;

    /// Returns an error message if the value is out of range.
    std::optional<std::string> whyRefused(int value) const;
};

inline constexpr std::array<Tunable, 12> kTunables{{
    {"tank_speed", "tank speed", &Tunables::tankSpeed, 0, 128,
     "Subcells a tank moves in a tick; a cell has 256", kCellsASecond, false},
    {"tank_turn", "tank turning speed", &Tunables::tankTurn, 0, 2048,
     "A tank's turn in a tick; a full turn is 65536", kDegreesASecond, false},
    {"turret_turn", "turret turning speed", &Tunables::turretTurn, 0, 32767,
     "A turret's turn in a tick; a full turn is 65536", kDegreesASecond},
    {"scrape_scale",
     "speed along a wall",
     &Tunables::scrapeScale,
     0,
     256,
     "Speed left while scraping a wall, in 256ths",
     {"%", 100.0 / 256},
     false},
    {"mite_speed", "mite speed", &Tunables::miteSpeed, 0, 64,
     "Subcells a mite moves in a tick; a cell has 256", kCellsASecond},
    {"mite_turn", "mite turning speed", &Tunables::miteTurn, 0, 2048,
     "A mite's turn in a tick; a full turn is 65536", kDegreesASecond},
    {"sense_range",
     "range of a mite's senses",
     &Tunables::senseRange,
     0,
     40,
     "Cells within which a mite notices a tank",
     {"cells"}},
    {"crowd_cap", "most mites in a cell", &Tunables::crowdCap, 1, 4, "Mites allowed in one cell", {"mites"}},
    {"hunt_percent",
     "share of mites that hunt",
     &Tunables::huntPercent,
     0,
     100,
     "Share of mites that hunt on hearsay; the rest go home",
     {"%"}},
    {"fire_period", "time between shots", &Tunables::firePeriod, 0, 6000,
     "Ticks between a tank's shots; 0 holds fire", kSeconds},
    {"respawn_ticks", "time to respawn", &Tunables::respawnTicks, 1, 60000, "Ticks a killed mite stays dead",
     kSeconds},
    {"bolt_speed", "bolt speed", &Tunables::boltSpeed, 16, 4096,
     "Subcells a bolt flies in a tick; a cell has 256", kCellsASecond},
}};

} // namespace mapkiln
