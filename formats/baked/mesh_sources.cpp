#include "formats/baked/mesh_sources.h"

#include "bake/town/town.h"
#include "formats/art/art.h"
#include "formats/baked/c_text.h"
#include "formats/io/text_lines.h"

namespace mapkiln {

namespace {

/// The first so many meshes, as parts of C source.
struct MeshTables {
    std::string vertices;
    std::string offsets;
    std::string counts;
    std::string enumerators;
    std::size_t total = 0;
    std::vector<std::filesystem::path> files;
};

MeshTables meshTablesOf(const Baker& baked, const BakeRequest& request, int meshCount,
                        std::string_view enumeratorStem) {
    const Art art = loadArt(baked.map().setup.art, request.mapFolder);
    if (!art.troubles.empty()) {
        throw FileError(art.troubles.begin()->second);
    }
    MeshTables tables;
    tables.files = art.files;
    for (int mesh = 0; mesh < meshCount; ++mesh) {
        const std::string_view name = allMeshShapes()[mesh].name;
        const Mesh& vertices = art.meshes[mesh];
        tables.vertices += fmt::format("    /* {} */\n", name);
        tables.vertices += cNumbers(std::span(reinterpret_cast<const std::int8_t*>(vertices.data()),
                                              vertices.size() * sizeof(Vertex)),
                                    sizeof(Vertex));
        tables.offsets += fmt::format("    {}, /* {} */\n", tables.total, name);
        tables.counts += fmt::format("    {}, /* {} */\n", vertices.size(), name);
        tables.enumerators += fmt::format("    {}{},\n", enumeratorStem, upperCase(name));
        tables.total += vertices.size();
    }
    return tables;
}

constexpr std::string_view kVertexComment =
    R"(/* Three vertices to a triangle, in the box from -127 to 127, with x forward and z up. Each is twelve bytes:
   x, y, z, 0; the face's normal, 0; and red, green, blue and alpha, to be read as unsigned. */)";

} // namespace

std::vector<BakedFile> emitMeshSource(const Baker& baked, const BakeRequest& request) {
    const MeshTables tables = meshTablesOf(baked, request, kGameMeshCount, "$_MESH_");
    if (request.isForStockGame(baked.map())) {
        return {{"mesh_data.c",
                 fmt::format(R"({}#include "render.h"
#include "mesh_data.h"

_Static_assert(M_PROC_COUNT == {} && K_OPAQUE_COUNT == 6, "these are the game's meshes and kinds");

{}
const int8_t MESH_VERT[] = {{
{}}};

const uint32_t MESH_VOFF[M_PROC_COUNT] = {{
{}}};

const uint32_t MESH_VCNT[M_PROC_COUNT] = {{
{}}};

const uint32_t MESH_VERT_TOTAL = {};

const uint8_t MESH_FOR_KIND[K_OPAQUE_COUNT] = {{
    [K_RING] = M_ARROW, [K_MITE] = M_PYRAMID, [K_HULL] = M_HULL,
    [K_TURRET] = M_TURRET, [K_BARREL] = M_CUBE, [K_DEST] = M_CUBE,
}};
)",
                             kBakedBanner, kGameMeshCount, kVertexComment, tables.vertices, tables.offsets,
                             tables.counts, tables.total),
                 tables.files}};
    }
    const CWriter c(request);
    std::vector<BakedFile> files{
        c.source("mesh_data",
                 fmt::format("const int8_t $_MESH_VERT[] = {{\n{}}};\n\nconst uint32_t $_MESH_VOFF[] = "
                             "{{\n{}}};\n\nconst uint32_t $_MESH_VCNT[] = {{\n{}}};\n",
                             tables.vertices, tables.offsets, tables.counts)),
        c.header("mesh_data", fmt::format(R"(enum {{
{}    $_MESH_COUNT
}};

#define $_MESH_VERT_TOTAL {}

{}
extern const int8_t $_MESH_VERT[12 * $_MESH_VERT_TOTAL];
/* Each mesh's first vertex, and how many it has. */
extern const uint32_t $_MESH_VOFF[$_MESH_COUNT];
extern const uint32_t $_MESH_VCNT[$_MESH_COUNT];
)",
                                          tables.enumerators, tables.total, kVertexComment))};
    files.front().madeFrom = tables.files;
    return files;
}

std::vector<BakedFile> emitTownSource(const Baker& baked, const BakeRequest& request) {
    const MeshTables tables = meshTablesOf(baked, request, kBakedMeshCount, "$_TOWN_MESH_");
    const Town town(baked.map().terrain, baked.map().setup.nests);
    std::string instances;
    std::string runs;
    std::size_t count = 0;
    std::vector<int> firstRuns{0};
    for (const Screen screen : town.geometry().screens()) {
        firstRuns.push_back(firstRuns.back());
        for (int mesh = 0; mesh < kBakedMeshCount; ++mesh) {
            const std::vector<Instance>& batch = town.of(screen)[mesh];
            for (const Instance& one : batch) {
                instances +=
                    fmt::format("    {{{},{},{},{},{},{},{},{},0x{:02X}{:02X}{:02X}{:02X}u}},\n", one.x,
                                one.y, one.height, one.halfHeight, one.halfLength, one.halfWidth, one.cos,
                                one.sin, one.tint.alpha, one.tint.blue, one.tint.green, one.tint.red);
            }
            runs += batch.empty() ? "" : fmt::format("    {{{}, {}, {}}},\n", mesh, count, batch.size());
            firstRuns.back() += batch.empty() ? 0 : 1;
            count += batch.size();
        }
    }
    const CWriter c(request);
    std::vector<BakedFile> files{
        c.source("town", fmt::format("const int8_t $_TOWN_VERT[] = {{\n{}}};\n\nconst uint32_t $_TOWN_VOFF[] "
                                     "= {{\n{}}};\n\nconst uint32_t $_TOWN_VCNT[] = {{\n{}}};\n\nconst "
                                     "@_instance $_TOWN_INSTANCES[] = {{\n{}}};\n\nconst @_run $_TOWN_RUNS[] "
                                     "= {{\n{}}};\n\nconst uint32_t $_TOWN_FIRST_RUN[] = {{\n{}}};\n",
                                     tables.vertices, tables.offsets, tables.counts, instances, runs,
                                     cNumbers(firstRuns, 16))),
        c.header("town", fmt::format(R"({}
enum {{
{}    $_TOWN_MESH_COUNT
}};

#define $_TOWN_VERT_TOTAL {}
#define $_TOWN_INSTANCE_COUNT {}
#define $_TOWN_RUN_COUNT {}

/* Lengths are in subcells, 256 to a cell; cos and sin are times 16384; the tint has red in its low byte. */
typedef struct @_instance {{
    int32_t x, y;
    int16_t height, half_height, half_x, half_y, cos, sin;
    uint32_t tint;
}} @_instance;

/* Instances of one mesh in one screen. */
typedef struct @_run {{
    uint32_t mesh, first, count;
}} @_run;

{}
extern const int8_t $_TOWN_VERT[12 * $_TOWN_VERT_TOTAL];
/* Each mesh's first vertex, and how many it has. */
extern const uint32_t $_TOWN_VOFF[$_TOWN_MESH_COUNT];
extern const uint32_t $_TOWN_VCNT[$_TOWN_MESH_COUNT];
extern const @_instance $_TOWN_INSTANCES[$_TOWN_INSTANCE_COUNT];
extern const @_run $_TOWN_RUNS[$_TOWN_RUN_COUNT];
/* A screen's runs go from its entry here up to the next screen's. */
extern const uint32_t $_TOWN_FIRST_RUN[$_SCREENS + 1];

MAPKILN_STATIC_ASSERT(sizeof(@_instance) == 24, "an instance is 24 bytes");
)",
                                     CWriter::geometryMacros(town.geometry()), tables.enumerators,
                                     tables.total, count, firstRuns.back(), kVertexComment))};
    files.front().madeFrom = tables.files;
    return files;
}

} // namespace mapkiln
