#include "formats/baked/placements_source.h"

#include "formats/baked/apply_placements_source.h"
#include "formats/baked/c_text.h"
#include "formats/baked/entities_source.h"
#include "sim/world.h"

namespace mapkiln {

namespace {

struct HeightsText {
    std::string declarations;
    std::string definition;
    std::size_t bytes = 0;
};

HeightsText heightsText(const HeightMap& heightMap, const Geometry& geometry) {
    const Size world = geometry.worldSize();
    std::vector<Metres> heights;
    for (const Cell cell : geometry.cells()) {
        heights.push_back(heightMap.at(cell));
    }
    return {fmt::format(R"(
/* In metres, row by row of the world. Ground $_HIGH_FROM or higher counts $_HIGH_PERCENT hundredths. */
#define $_HIGH_FROM {}
#define $_HIGH_PERCENT {}
extern const uint8_t $_HEIGHTS[{}L * {}];
)",
                        heightMap.highGround.from, heightMap.highGround.percent, world.width, world.height),
            fmt::format("\nconst uint8_t $_HEIGHTS[] = {{\n{}}};\n", cNumbers(heights, world.width)),
            heights.size()};
}

} // namespace

std::vector<BakedFile> emitPlacements(const BakeInputs& inputs) {
    const GameSetup setup = GameSetup::of(inputs.baked.map());
    std::string starts;
    for (const Start& start : setup.starts) {
        starts += fmt::format("    {{{}, {}, {}}},\n", start.cell.x, start.cell.y, number(start.facing));
    }
    std::string nests = setup.nests.empty() ? "    {0, 0},\n" : "";
    for (const Cell nest : setup.nests) {
        nests += fmt::format("    {{{}, {}}},\n", nest.x, nest.y);
    }
    std::string fields;
    std::string values;
    for (const Tunable& tunable : kTunables) {
        fields += fmt::format("    int32_t {}; /* {} */\n", tunable.name, tunable.meaning);
        values += fmt::format("    {}, /* {} */\n", setup.tunables.*tunable.field, tunable.name);
    }
    const HeightsText heights = inputs.request.hasHeights
                                    ? heightsText(setup.heightMap, inputs.baked.map().geometry())
                                    : HeightsText{};
    const CWriter c(inputs.request);
    std::vector<BakedFile> files{
        c.header("placements",
                 fmt::format(R"(#define $_START_COUNT {}
#define $_NEST_COUNT {}

/* In world cells. A start faces 0 north, 1 east, 2 south or 3 west. */
typedef struct @_start {{
    uint16_t x, y, facing;
}} @_start;

typedef struct @_nest {{
    uint16_t x, y;
}} @_nest;

typedef struct @_tunables {{
{}}} @_tunables;

extern const @_start $_STARTS[$_START_COUNT];
extern const @_nest $_NESTS[{}];
extern const @_tunables $_TUNABLES;
{}
MAPKILN_STATIC_ASSERT(sizeof(@_start) == 6 && sizeof(@_nest) == 4, "placements have no padding");
)",
                             setup.starts.size(), setup.nests.size(), fields,
                             std::max<std::size_t>(setup.nests.size(), 1), heights.declarations) +
                     entityDeclarations(inputs.baked.map())),
        c.source("placements", fmt::format("const @_start $_STARTS[] = {{\n{}}};\n\nconst @_nest $_NESTS[] = "
                                           "{{\n{}}};\n\nconst @_tunables $_TUNABLES = {{\n{}}};\n{}",
                                           starts, nests, values, heights.definition) +
                                   entityDefinitions(inputs.baked.map()))};
    files[1].tables = {{"starts", 3 * sizeof(std::uint16_t) * setup.starts.size()},
                       {"nests", 2 * sizeof(std::uint16_t) * std::max<std::size_t>(setup.nests.size(), 1)},
                       {"tunables", sizeof(std::int32_t) * kTunables.size()},
                       {"heights", heights.bytes}};
    if (const std::size_t bytes = entityBytes(inputs.baked.map()); bytes > 0) {
        files[1].tables.push_back({"entities", bytes});
    }
    if (inputs.baked.map().profile.compilesInPlacements) {
        files.push_back(applyPlacementsHeader(inputs.baked.map(), inputs.request));
    }
    return files;
}

} // namespace mapkiln
