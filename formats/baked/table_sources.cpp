#include "formats/baked/table_sources.h"

#include "bake/paths/next_hops.h"
#include "formats/baked/c_text.h"
#include "formats/baked/table_binaries.h"

namespace mapkiln {

namespace {

/// `route.h`. In one space it gives shortest routes, and otherwise those that Tank Combat drives.
constexpr std::string_view kRouter = R"(#define $_NO_ROUTE (-1)

typedef struct @_route {
    /* How far it is as the game drives it, or $_NO_ROUTE. */
    int32_t steps;
    /* 0 north, 1 east, 2 south, 3 west; -1 at the goal, or where there is no route. */
    int direction;
    /* The cell that step leads to, brought round the wrap. */
    int x, y;
} @_route;

/* The part of a route that lies in one screen. */
typedef struct @_route_leg {
    /* From its start to the goal, if the rest of the way is a shortest one; or $_NO_ROUTE. */
    int32_t steps;
    /* The edge point that it leaves by, or -1 if it ends at the goal. */
    int door;
} @_route_leg;

#if HAS_SCREENS
/* The game stays in the goal's screen if it can, and otherwise makes for the best door. */
#else
/* The best of the way inside the screen and the ways through each of its doors. */
#endif
static inline @_route_leg @_route_leg_from(int screen, int here, int goal_screen, int goal) {
    @_route_leg leg = {$_NO_ROUTE, -1};
    if (screen == goal_screen && @_l1(screen, here, goal) != $_L1_NONE) {
        leg.steps = @_l1(screen, here, goal);
#if HAS_SCREENS
        return leg;
#endif
    }
    for (int door = $_FIRST_EDGE_POINT[screen]; door < $_FIRST_EDGE_POINT[screen + 1]; ++door) {
        const @_edge_point *leaving = &$_EDGE_POINTS[door];
        const int32_t first = @_l1(screen, here, leaving->cell);
        for (int entry = $_FIRST_EDGE_POINT[goal_screen]; entry < $_FIRST_EDGE_POINT[goal_screen + 1]; ++entry) {
            const int32_t between = $_L2_DIST[(int32_t)leaving->partner * $_EDGE_POINT_COUNT + entry];
            const int32_t last = @_l1(goal_screen, $_EDGE_POINTS[entry].cell, goal);
            const int32_t steps = first + 1 + between + last;
            if (first != $_L1_NONE && between != $_L2_NONE && last != $_L1_NONE &&
                (leg.steps == $_NO_ROUTE || steps < leg.steps)) {
                leg.steps = steps;
                leg.door = door;
            }
        }
    }
    return leg;
}

#if HAS_SCREENS
/* Whether staying in the goal's screen is, from one of its doors, longer than leaving it again. */
static inline int @_route_may_detour(int goal_screen, int goal) {
    const int first = $_FIRST_EDGE_POINT[goal_screen], end = $_FIRST_EDGE_POINT[goal_screen + 1];
    for (int entry = first; entry < end; ++entry) {
        const int32_t staying = @_l1(goal_screen, $_EDGE_POINTS[entry].cell, goal);
        for (int other = first; staying != $_L1_NONE && other < end; ++other) {
            if ($_L2_DIST[(int32_t)entry * $_EDGE_POINT_COUNT + other] +
                    @_l1(goal_screen, $_EDGE_POINTS[other].cell, goal) < staying) {
                return 1;
            }
        }
    }
    return 0;
}

/* The length of the walk that begins with this leg, added up screen by screen. */
static inline int32_t @_route_length(@_route_leg leg, int screen, int here, int goal_screen, int goal) {
    int32_t steps = 0;
    while (leg.door >= 0) {
        const @_edge_point *leaving = &$_EDGE_POINTS[leg.door];
        steps += @_l1(screen, here, leaving->cell) + 1;
        screen = $_EDGE_POINTS[leaving->partner].screen;
        here = $_EDGE_POINTS[leaving->partner].cell;
        leg = @_route_leg_from(screen, here, goal_screen, goal);
    }
    return steps + leg.steps;
}

/* Which way next from cell x,y toward a goal, and how far. It needs l1.c and l2.c, and nothing else.
   The cost is the product of the two screens' edge points. Where the game may detour in the goal's screen, that
   cost is paid for every screen on the way. */
#else
/* Which way next on a shortest route from cell x,y to a goal, and how far. It needs l1.c and l2.c, and nothing
   else. The cost is the product of the two screens' edge points. */
#endif
static inline @_route @_route_next(int x, int y, int goal_x, int goal_y) {
    const int width = $_SCREENS_X * $_SCREEN_W, height = $_SCREENS_Y * $_SCREEN_H;
    const int dx[4] = {0, 1, 0, -1}, dy[4] = {-1, 0, 1, 0};
    @_route route = {$_NO_ROUTE, -1, x, y};
    if (x < 0 || y < 0 || x >= width || y >= height || goal_x < 0 || goal_y < 0 || goal_x >= width || goal_y >= height) {
        return route;
    }
    if (x == goal_x && y == goal_y) {
        route.steps = 0;
        return route;
    }
    const int screen = y / $_SCREEN_H * $_SCREENS_X + x / $_SCREEN_W;
    const int here = y % $_SCREEN_H * $_SCREEN_W + x % $_SCREEN_W;
    const int goal_screen = goal_y / $_SCREEN_H * $_SCREENS_X + goal_x / $_SCREEN_W;
    const int goal = goal_y % $_SCREEN_H * $_SCREEN_W + goal_x % $_SCREEN_W;

    const @_route_leg leg = @_route_leg_from(screen, here, goal_screen, goal);
    if (leg.steps == $_NO_ROUTE) {
        return route;
    }
    route.steps = leg.steps;
    int end = goal;
    if (leg.door >= 0) {
        end = $_EDGE_POINTS[leg.door].cell;
        route.direction = $_EDGE_POINTS[leg.door].direction;
#if HAS_SCREENS
        if (@_route_may_detour(goal_screen, goal)) {
            route.steps = @_route_length(leg, screen, here, goal_screen, goal);
        }
#endif
    }
    for (int direction = 0; end != here && direction < 4; ++direction) {
        const int next_x = x % $_SCREEN_W + dx[direction], next_y = y % $_SCREEN_H + dy[direction];
        if (next_x >= 0 && next_y >= 0 && next_x < $_SCREEN_W && next_y < $_SCREEN_H &&
            @_l1(screen, next_y * $_SCREEN_W + next_x, end) + 1 == @_l1(screen, here, end)) {
            route.direction = direction;
            break;
        }
    }
    route.x = (x + dx[route.direction] + width) % width;
    route.y = (y + dy[route.direction] + height) % height;
    return route;
}
)";

/// Tables that were cut into blocks of their own call the blocks' sizes $_BLOCK_W and so on, since other
/// headers define $_SCREEN_W as the map has it.
std::string namedFor(const PathTables& tables, const Map& map, std::string text) {
    constexpr std::string_view kScreen = "$_SCREEN";
    for (std::size_t at = text.find(kScreen); tables.geometry() != map.geometry() && at != std::string::npos;
         at = text.find(kScreen, at)) {
        text.replace(at, kScreen.size(), "$_BLOCK");
    }
    return text;
}

} // namespace

std::vector<BakedFile> emitL1Source(const BakeInputs& inputs) {
    const PathTables tables = tablesWithL1(inputs.baked);
    const Geometry& geometry = tables.geometry();
    const auto named = [&](std::string text) {
        return namedFor(tables, inputs.baked.map(), std::move(text));
    };
    const std::size_t entries =
        static_cast<std::size_t>(ScreenTable::pairCount(geometry.screenSize)) * geometry.screenCount.area();
    requireFitsC("L1", entries);
    std::string screens;
    for (const Screen screen : geometry.screens()) {
        screens += fmt::format("  {{ /* screen {} */\n{}  }},\n", toString(screen),
                               cNumbers(tables.l1(screen).toBytes(), 32));
    }
    const CWriter c(inputs.request);
    std::vector<BakedFile> files{
        c.header("l1",
                 named(fmt::format(R"({}
#define $_L1_PAIRS ((int32_t)$_SCREEN_CELLS * ($_SCREEN_CELLS + 1) / 2)
#define $_L1_NONE 255
#define $_L1_LONGEST {}

/* For each screen, a byte for each pair a <= b of its cells, by a and then b. */
extern const uint8_t $_L1[$_SCREENS][$_L1_PAIRS];

MAPKILN_STATIC_ASSERT(sizeof $_L1 == {}, "L1 has the size that was baked");
MAPKILN_STATIC_ASSERT($_L1_LONGEST < $_L1_NONE, "every distance fits a byte");

/* The steps between two cells of a screen without leaving it, or $_L1_NONE. */
static inline uint8_t @_l1(int screen, int a, int b) {{
    const int32_t low = a < b ? a : b, high = a < b ? b : a;
    return $_L1[screen][low * $_SCREEN_CELLS - low * (low + 1) / 2 + high];
}}
)",
                                   CWriter::geometryMacros(geometry), tables.longestInScreen(), entries))),
        c.source("l1",
                 named(fmt::format("const uint8_t $_L1[$_SCREENS][$_L1_PAIRS] = {{\n{}}};\n", screens)))};
    files[1].tables = {{"L1", entries}};
    files[1].remark = remarkOnBlocks(tables, inputs.baked.map());
    return files;
}

std::vector<BakedFile> emitL2Source(const BakeInputs& inputs) {
    const PathTables withL1 = tablesWithL1(inputs.baked);
    const std::size_t count = withL1.edgePointCount();
    requireFitsC("L2", 2 * count * count);
    const PathTables tables = tablesWithL2(withL1);
    const auto named = [&](std::string text) {
        return namedFor(tables, inputs.baked.map(), std::move(text));
    };
    const Geometry& geometry = tables.geometry();
    std::string points = count == 0 ? "    {0, 0, 0, 0},\n" : "";
    for (const EdgePoint& point : tables.edgePoints().all()) {
        points += fmt::format("    {{{}, {}, {}, {}}},\n", geometry.number(point.screen),
                              geometry.number(point.local), number(point.direction), point.partner);
    }
    std::vector<std::size_t> firsts{0};
    for (const Screen screen : geometry.screens()) {
        firsts.push_back(firsts.back() + tables.edgePoints().of(screen).size());
    }
    const std::size_t room = std::max<std::size_t>(count, 1);
    const CWriter c(inputs.request);
    std::vector<BakedFile> files{
        c.header("l2", named(fmt::format(R"({0}
#define $_EDGE_POINT_COUNT {1}
#define $_L2_NONE 65535

/* An open border cell with an open cell across the border. Directions are 0 north, 1 east, 2 south, 3 west. */
typedef struct @_edge_point {{
    uint16_t screen, cell, direction, partner;
}} @_edge_point;

extern const @_edge_point $_EDGE_POINTS[{2}];
/* A screen's edge points run from its entry here up to the next screen's. */
extern const uint16_t $_FIRST_EDGE_POINT[$_SCREENS + 1];
/* Row by row, for every two edge points: the steps between them, and the next point on the way. */
extern const uint16_t $_L2_DIST[{3}];
extern const uint16_t $_L2_NEXT[{3}];

MAPKILN_STATIC_ASSERT(sizeof(@_edge_point) == 8, "an edge point is four words");
MAPKILN_STATIC_ASSERT(sizeof $_L2_DIST == 2ul * {2} * {2}, "L2 has a word for every pair");
)",
                                         CWriter::geometryMacros(geometry), count, room, room * room))),
        c.source("l2", fmt::format("const @_edge_point $_EDGE_POINTS[] = {{\n{}}};\n\nconst uint16_t "
                                   "$_FIRST_EDGE_POINT[] = {{\n{}}};\n\nconst uint16_t $_L2_DIST[] = "
                                   "{{\n{}}};\n\nconst uint16_t $_L2_NEXT[] = {{\n{}}};\n",
                                   points, cNumbers(firsts, 16), cNumbers(tables.l2()->words(), 20),
                                   cNumbers(nextHops(tables), 20))),
        c.header("route", named(withConditionsSettled(kRouter, {{"HAS_SCREENS", geometry.hasScreens()}})),
                 "\n#include \"^l1.h\"\n#include \"^l2.h\"\n")};
    files[1].tables = {{"edge points", (4 * room + firsts.size()) * sizeof(std::uint16_t)},
                       {"L2 distances", room * room * sizeof(std::uint16_t)},
                       {"L2 next hops", room * room * sizeof(std::uint16_t)}};
    return files;
}

} // namespace mapkiln
