#include "formats/baked/mesh_source.h"

#include "bake/art/mesh_slots.h"
#include "formats/baked/vertex_text.h"
#include "formats/io/text_lines.h"
#include "formats/models/game_tables.h"

namespace mapkiln {

namespace {

BakedFile stockMeshSource(const BodyTable& bodies, const VertexText& text) {
    std::string kinds;
    for (std::size_t kind = 0; kind < kBodyKindCount; ++kind) {
        kinds += fmt::format("{}[{}] = {},{}", kind % 3 == 0 ? "    " : " ", kGameKindNames[kind],
                             kGameMeshNames[static_cast<std::size_t>(bodies.meshForKind[kind])],
                             kind % 3 == 2 ? "\n" : "");
    }
    return {"mesh_data.c", fmt::format(R"({}#include "render.h"
#include "mesh_data.h"

_Static_assert(M_PROC_COUNT == {} && K_OPAQUE_COUNT == {}, "these are the game's meshes and kinds");

{}
const int8_t MESH_VERT[] = {{
{}}};

const uint32_t MESH_VOFF[M_PROC_COUNT] = {{
{}}};

const uint32_t MESH_VCNT[M_PROC_COUNT] = {{
{}}};

const uint32_t MESH_VERT_TOTAL = {};

const uint8_t MESH_FOR_KIND[K_OPAQUE_COUNT] = {{
{}}};
)",
                                       kBakedBanner, kBodyMeshCount, kBodyKindCount, kVertexComment,
                                       text.vertices, text.offsets, text.counts, text.total, kinds)};
}

std::vector<BakedFile> ownMeshSource(const CWriter& c, const VertexText& text,
                                     const std::string& enumerators) {
    return {c.source("mesh_data",
                     fmt::format("const int8_t $_MESH_VERT[] = {{\n{}}};\n\nconst uint32_t $_MESH_VOFF[] = "
                                 "{{\n{}}};\n\nconst uint32_t $_MESH_VCNT[] = {{\n{}}};\n",
                                 text.vertices, text.offsets, text.counts)),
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
                                              enumerators, text.total, kVertexComment))};
}

} // namespace

std::vector<BakedFile> emitMeshSource(const BakeInputs& inputs) {
    const BodyTable& bodies = inputs.art.library.bodies;
    VertexText text;
    std::string enumerators;
    for (const MeshSlot& slot : meshSlots().first(kBodyMeshCount)) {
        text.add(slot.name, bodies.meshes[slot.number]);
        enumerators += fmt::format("    $_MESH_{},\n", upperCase(slot.name));
    }
    std::vector<BakedFile> files = inputs.request.isForStockGame(inputs.baked.map())
                                       ? std::vector{stockMeshSource(bodies, text)}
                                       : ownMeshSource(CWriter(inputs.request), text, enumerators);
    files.front().tables = {{"meshes", text.bytes}};
    return files;
}

} // namespace mapkiln
