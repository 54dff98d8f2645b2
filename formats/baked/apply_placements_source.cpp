#include "formats/baked/apply_placements_source.h"

#include "formats/baked/c_text.h"
#include "sim/angle.h"
#include "sim/game_random.h"
#include "sim/world.h"

namespace mapkiln {

namespace {

/// The member of the game's `World` that holds a tunable.
struct WorldMember {
    std::string_view name;
    int Tunables::*field;
    bool needsSwarm;
};

constexpr std::array<WorldMember, kTunables.size()> kWorldMembers{{
    {"move_speed", &Tunables::tankSpeed, false},
    {"turn_rate", &Tunables::tankTurn, false},
    {"collide_scale", &Tunables::scrapeScale, false},
    {"turret_rate", &Tunables::turretTurn, true},
    {"mite_speed", &Tunables::miteSpeed, true},
    {"mite_turn", &Tunables::miteTurn, true},
    {"mite_sense", &Tunables::senseRange, true},
    {"mite_cap", &Tunables::crowdCap, true},
    {"mite_phunt", &Tunables::huntPercent, true},
    {"fire_period", &Tunables::firePeriod, true},
    {"mite_respawn", &Tunables::respawnTicks, true},
    {"proj_speed", &Tunables::boltSpeed, true},
}};

std::string statementsFor(const Map& map) {
    const GameSetup setup = GameSetup::of(map);
    const bool hasSwarm = map.profile.hasSwarm;
    std::string text;
    for (std::size_t tank = 0; tank < setup.starts.size(); ++tank) {
        const Start& start = setup.starts[tank];
        const int angle = static_cast<int>(angleOf(facingOf(start.facing)));
        text += fmt::format("    w->tank_xy[{0}] = (uint32_t){1} | (uint32_t){2} << 16; /* cell {3} */\n    "
                            "w->tank_ang[{0}] = {4}; /* {5} */\n",
                            tank, centreOf(start.cell).x, centreOf(start.cell).y, toString(start.cell), angle,
                            toString(start.facing));
        text += hasSwarm ? fmt::format("    w->tank_turret[{}] = {};\n", tank, angle) : "";
    }
    for (const WorldMember& member : kWorldMembers) {
        if (hasSwarm || !member.needsSwarm) {
            text += fmt::format("    w->{} = {};\n", member.name, setup.tunables.*member.field);
        }
    }
    for (std::size_t nest = 0; nest < setup.nests.size(); ++nest) {
        text +=
            fmt::format("    sim_set_nest(w, {}, {}, {});\n", nest, setup.nests[nest].x, setup.nests[nest].y);
    }
    return text +
           (hasSwarm ? fmt::format("    sim_set_seed(w, {});\n    mites_build_index(w);\n", kFirstSeed) : "");
}

} // namespace

BakedFile applyPlacementsHeader(const Map& map, const BakeRequest& request) {
    const Cell origin = map.firstStart();
    const std::string swarmOrigin = fmt::format(
        R"(/* The game scatters its swarm from a fixed cell. In mites.c, put wc_pack($_SWARM_X, $_SWARM_Y) in place of
   wc_pack(1, 7). */
#define $_SWARM_X {}
#define $_SWARM_Y {}

)",
        origin.x, origin.y);
    return CWriter(request).header(
        "apply_placements",
        fmt::format("{}/* Call this at the end of sim_init. It needs no other baked file. */\n"
                    "static inline void @_apply_placements(World *w) {{\n{}}}\n",
                    map.profile.hasSwarm ? swarmOrigin : "", statementsFor(map)),
        map.profile.hasSwarm ? "#include \"sim.h\"\n#include \"mites.h\"\n" : "#include \"sim.h\"\n");
}

} // namespace mapkiln
