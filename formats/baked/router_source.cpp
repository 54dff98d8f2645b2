#include "formats/baked/router_source.h"

#include "bake/router/router_tables.h"
#include "formats/baked/c_text.h"
#include "formats/baked/router_code.h"

namespace mapkiln {

namespace {

/// An unsigned type of C89, which has no <stdint.h>.
struct UnsignedType {
    std::string_view name;
    std::size_t bytes;

    static UnsignedType holding(std::uint64_t most) {
        if (most <= 0xFFU) {
            return {"unsigned char", 1};
        }
        return most <= 0xFFFFU ? UnsignedType{"unsigned short", 2} : UnsignedType{"unsigned32", 4};
    }
};

/// C arrays, each of the narrowest type that holds it.
struct RouterArrays {
    std::string text;
    std::size_t bytes = 0;

    template <typename Number>
    RouterArrays& add(std::string_view name, const std::vector<Number>& values, std::string_view comment) {
        const UnsignedType type = UnsignedType::holding(values.empty() ? 0 : std::ranges::max(values));
        text += fmt::format("/* {} */\nstatic const {} {}[] = {{\n{}}};\n\n", comment, type.name, name,
                            cNumbers(values, 24));
        bytes += type.bytes * std::max<std::size_t>(values.size(), 1);
        return *this;
    }
};

RouterArrays shapeArrays(const RouterTables& tables) {
    return RouterArrays()
        .add("PLANES", tables.planes,
             "Each cell's label: 0 for a wall, or its area's number in the screen, from 1. A plane has one "
             "bit of every\n   label of a screen, row by row. Low bits come first.")
        .add("FIRST_PLANE", tables.firstPlane, "By screen: where its planes begin.")
        .add("PLANE_COUNT", tables.planeCount, "By screen.")
        .add("FIRST_AREA", tables.firstArea, "By screen: the area that has label 1.");
}

RouterArrays graphArrays(const RouterTables& tables) {
    return RouterArrays()
        .add("ZONE", tables.zone, "By area.")
        .add("PLACE", tables.place, "By area: its number in its zone.")
        .add("ZONE_SIZE", tables.zoneSize, "By zone: how many areas it has.")
        .add("FIRST_CONNECTED", tables.firstConnected, "By zone: the first zone that it is connected to.")
        .add("FIRST_EXIT", tables.firstExit, "By area: where its exits begin.")
        .add("EXITS", tables.exits,
             "The neighbour's label times 8, plus the side of the screen that is crossed, or INSIDE.");
}

RouterArrays choiceArrays(const RouterTables& tables) {
    return RouterArrays()
        .add("FIRST_CHOICE", tables.firstChoice, "By area: the byte where its choices begin.")
        .add("CHOICE_BITS", tables.choiceBits,
             "By area: the bits of a choice for a zone times 16, plus those of a choice for an area.")
        .add("CHOICES", tables.choices,
             "Which exit an area takes: for each area of its zone, and then for each connected zone.");
}

RouterArrays obstacleArrays(const RouterTables& tables) {
    RouterArrays arrays;
    if (!tables.fences.empty()) {
        arrays
            .add("FENCES", tables.fences,
                 "Two planes for a screen: the cells with a fence to the east, and to the south. Every warp "
                 "and "
                 "ledge is\n   fenced in.")
            .add("FIRST_FENCE", tables.firstFence, "By screen: where its planes begin.");
    }
    if (const RouterTables::OneWay& steps = tables.oneWay; !steps.x.empty()) {
        arrays.text +=
            fmt::format("/* A part is a set of cells that are joined by two-way steps. One-way steps join "
                        "parts: they lead onto "
                        "and off\n   ledges, and off warps. */\ntypedef {} part;\ntypedef {} one_way;\n"
                        "#define PART_COUNT {}u\n#define ONE_WAY_COUNT {}u\n\n",
                        UnsignedType::holding(steps.partCount).name,
                        UnsignedType::holding(steps.x.size()).name, steps.partCount, steps.x.size());
        arrays.add("PART", steps.partOfZone, "By zone: its part, or 0 if no one-way step touches that part.")
            .add("ONE_WAY_X", steps.x, "By one-way step: the column that it starts in.")
            .add("ONE_WAY_Y", steps.y, "By one-way step: the row that it starts in.")
            .add("ONE_WAY_DIRECTION", steps.direction, "By one-way step.")
            .add("ONE_WAY_FROM", steps.fromPart, "By one-way step: the part that it leaves.")
            .add("ONE_WAY_TO", steps.toPart, "By one-way step: the part that it enters.");
    }
    return arrays;
}

std::string routerPreamble(const Geometry& geometry, const RouterTables& tables) {
    const int width = geometry.screenSize.width;
    std::string rowAt = "(byte)[0]";
    for (int byte = 1; 8 * byte < width; ++byte) {
        rowAt += fmt::format(" | (row)(byte)[{}] << {}", byte, 8 * byte);
    }
    // The largest number is the place of a bit among one area's choices.
    const bool fitsSixteenBits = 9 * (tables.zone.size() + tables.zoneSize.size()) <= 0xFFFFU;
    return fmt::format(
        R"(/* The open cells of each screen are divided into areas, and areas are grouped into zones. A table gives the
   neighbouring area to make for, and a search of the walker's own area, and of the next LOOKAHEAD
   areas on its way, finds the step. */

#include <limits.h>

#if UINT_MAX > 0xFFFFu
typedef unsigned unsigned32;
#else
typedef unsigned long unsigned32;
#endif

/* An area, a zone, or a bit among an area's choices. */
typedef {} number;
/* A bit for each cell in a row of a screen. */
typedef {} row;

#define SCREENS_X {}u
#define SCREENS_Y {}u
#define SCREEN_W {}u
#define SCREEN_H {}u
#define LAST_COLUMN 0x{:X}u
/* How many of the areas that come after the walker's own are searched with it. */
#define LOOKAHEAD {}u
#define ROW_AT(byte) ((row)({}))

)",
        fitsSixteenBits ? "unsigned" : "unsigned32",
        UnsignedType::holding(std::uint64_t{1} << (width - 1)).name, geometry.screenCount.width,
        geometry.screenCount.height, width, geometry.screenSize.height, 1U << (width - 1), tables.lookahead,
        rowAt);
}

} // namespace

std::vector<BakedFile> emitRouterSource(const BakeInputs& inputs) {
    const Terrain& terrain = inputs.baked.map().terrain;
    const RouterTables tables =
        bakeRouter(walkableGroundOf(inputs.baked.map()), kMaxCTableEntries, inputs.progress);
    const RouterArrays shapes = shapeArrays(tables);
    const RouterArrays graph = graphArrays(tables);
    const RouterArrays choices = choiceArrays(tables);
    const RouterArrays obstacles = obstacleArrays(tables);
    const std::string functions =
        withConditionsSettled(routerCode(), {{"HAS_FENCES", !tables.fences.empty()},
                                             {"HAS_ONE_WAY_STEPS", !tables.oneWay.x.empty()}});
    const CWriter c(inputs.request);
    BakedFile source = c.source("router", routerPreamble(terrain.geometry(), tables) + shapes.text +
                                              graph.text + choices.text + obstacles.text + functions);
    source.tables = {{"areas", shapes.bytes}, {"zones and exits", graph.bytes}, {"choices", choices.bytes}};
    source.remark = fmt::format("a sample of its routes is {}.{}% longer than the shortest",
                                tables.excessPerMille / 10, tables.excessPerMille % 10);
    if (obstacles.bytes > 0) {
        source.tables.push_back({"fences and one-way steps", obstacles.bytes});
    }
    source.remark += tables.oneWay.x.empty() ? "" : " ways round its warps and ledges";
    return {std::move(source), c.bareHeader("router", fmt::format(R"({}
#define $_ROUTER_ARRIVED (-1)
#define $_ROUTER_NO_ROUTE (-2)
#define $_ROUTER_TABLE_BYTES {}ul

/* The next step from cell x,y toward a goal: 0 north, 1 east, 2 south or 3 west. The caller brings the step round
   the wrap. There is no route from or to a wall, or a cell outside the world.

   The answer depends on the arguments alone. The work is done in static memory, so do not call it from two threads,
   or from an interrupt. */
int @_router_next(int x, int y, int goal_x, int goal_y);
)",
                                                                  CWriter::geometryMacros(terrain.geometry()),
                                                                  shapes.bytes + graph.bytes + choices.bytes +
                                                                      obstacles.bytes))};
}

} // namespace mapkiln
