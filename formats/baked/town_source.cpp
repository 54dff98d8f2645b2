#include "formats/baked/town_source.h"

#include "bake/art/mesh_slots.h"
#include "bake/town/town.h"
#include "formats/baked/vertex_text.h"
#include "formats/io/text_lines.h"

namespace mapkiln {

namespace {

/// One of the meshes that `town.c` has.
struct ListedMesh {
    std::string name;
    /// Null for a building that the table does not have.
    const Mesh* vertices = nullptr;
    std::optional<TownMeshId> id;
    bool isTree = false;
};

std::vector<ListedMesh> listMeshes(const MeshLibrary& library) {
    const TownTable& table = library.town;
    std::vector<ListedMesh> meshes;
    for (const MeshSlot& slot : meshSlots(table.buildingCount)) {
        meshes.push_back({slot.name, slot.meshIn(library), slot.idIn(table), slot.is(BodyMesh::Tree)});
    }
    for (std::size_t index = 0; index < table.paintMeshes.size(); ++index) {
        const TownMeshId id = table.paintMesh(index);
        const std::string& name = table.paintMeshes[index].name;
        meshes.push_back(
            {fmt::format("paint_{}_{}", index, name.empty() ? "model" : name), &table[id].full, id});
    }
    return meshes;
}

std::vector<Instance> instancesOf(const ListedMesh& listed, const Town& town, Screen screen,
                                  const TownTable& table) {
    const std::optional<TownMeshId> mesh = listed.id;
    std::vector<Instance> instances;
    for (const Cell cell : mesh || listed.isTree ? town.geometry().cellsOf(screen) : CellRect{}) {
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
    const std::vector<ListedMesh> meshes = listMeshes(library);
    VertexText text;
    std::string enumerators;
    for (const ListedMesh& mesh : meshes) {
        text.add(mesh.name, mesh.vertices != nullptr ? *mesh.vertices : Mesh{});
        enumerators += fmt::format("    $_TOWN_MESH_{},\n", upperCase(mesh.name));
    }
    Town town(inputs.baked.map().terrain, inputs.baked.map().nests());
    town.repaint(inputs.paint, library.town);
    std::string instances;
    std::string runs;
    std::size_t count = 0;
    std::vector<int> firstRuns{0};
    for (const Screen screen : town.geometry().screens()) {
        firstRuns.push_back(firstRuns.back());
        for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
            const std::vector<Instance> run = instancesOf(meshes[mesh], town, screen, library.town);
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
