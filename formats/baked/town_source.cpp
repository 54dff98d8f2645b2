#include "formats/baked/town_source.h"

#include "bake/art/mesh_slots.h"
#include "bake/town/town.h"
#include "formats/baked/vertex_text.h"
#include "formats/io/text_lines.h"

namespace mapkiln {

namespace {

std::vector<Instance> instancesOf(const MeshSlot& slot, const Town& town, Screen screen,
                                  const TownTable& table) {
    const std::optional<TownMeshId> mesh = slot.idIn(table);
    std::vector<Instance> instances;
    for (const Cell cell : mesh || slot.is(BodyMesh::Tree) ? town.geometry().cellsOf(screen) : CellRect{}) {
        if (mesh && town.at(cell, table).mesh == mesh) {
            instances.push_back(town.at(cell, table).instance);
        } else if (!mesh && town.treeAt(cell)) {
            instances.push_back(*town.treeAt(cell));
        }
    }
    return instances;
}

std::string initialiserOf(const Instance& one) {
    return fmt::format("    {{{},{},{},{},{},{},{},{},0x{:02X}{:02X}{:02X}{:02X}u}},\n", one.x, one.y,
                       one.height, one.halfHeight, one.halfLength, one.halfWidth, one.cos, one.sin,
                       one.tint.alpha, one.tint.blue, one.tint.green, one.tint.red);
}

} // namespace

std::vector<BakedFile> emitTownSource(const BakeInputs& inputs) {
    const MeshLibrary& library = inputs.art.library;
    const std::span<const MeshSlot> slots = meshSlots(library.town.buildingCount);
    VertexText text;
    std::string enumerators;
    for (const MeshSlot& slot : slots) {
        const Mesh* mesh = slot.meshIn(library);
        text.add(slot.name, mesh != nullptr ? *mesh : Mesh{});
        enumerators += fmt::format("    $_TOWN_MESH_{},\n", upperCase(slot.name));
    }
    const Town town(inputs.baked.map().terrain, inputs.baked.map().nests());
    std::string instances;
    std::string runs;
    std::size_t count = 0;
    std::vector<int> firstRuns{0};
    for (const Screen screen : town.geometry().screens()) {
        firstRuns.push_back(firstRuns.back());
        for (std::size_t mesh = 0; mesh < slots.size(); ++mesh) {
            const std::vector<Instance> run = instancesOf(slots[mesh], town, screen, library.town);
            for (const Instance& one : run) {
                instances += initialiserOf(one);
            }
            runs += run.empty() ? "" : fmt::format("    {{{}, {}, {}}},\n", mesh, count, run.size());
            firstRuns.back() += run.empty() ? 0 : 1;
            count += run.size();
        }
    }
    const CWriter c(inputs.request);
    std::vector<BakedFile> files{
        c.source("town", fmt::format("const int8_t $_TOWN_VERT[] = {{\n{}}};\n\nconst uint32_t $_TOWN_VOFF[] "
                                     "= {{\n{}}};\n\nconst uint32_t $_TOWN_VCNT[] = {{\n{}}};\n\nconst "
                                     "@_instance $_TOWN_INSTANCES[] = {{\n{}}};\n\nconst @_run $_TOWN_RUNS[] "
                                     "= {{\n{}}};\n\nconst uint32_t $_TOWN_FIRST_RUN[] = {{\n{}}};\n",
                                     text.vertices, text.offsets, text.counts, instances, runs,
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
                                     CWriter::geometryMacros(town.geometry()), enumerators, text.total, count,
                                     firstRuns.back(), kVertexComment))};
    files.front().tables = {{"meshes", text.bytes},
                            {"instances", count * sizeof(Instance)},
                            {"runs", (3 * firstRuns.back() + firstRuns.size()) * sizeof(std::uint32_t)}};
    return files;
}

} // namespace mapkiln
