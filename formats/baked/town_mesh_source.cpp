#include "formats/baked/town_mesh_source.h"

#include "bake/art/mesh_slots.h"
#include "formats/baked/vertex_text.h"
#include "formats/io/png.h"

namespace mapkiln {

namespace {

std::string nameOf(TownMeshId mesh, const TownTable& town) {
    for (const MeshSlot& slot : meshSlots()) {
        if (slot.idIn(town) == mesh) {
            return slot.name;
        }
    }
    for (std::size_t index = 0; index < town.paintMeshes.size(); ++index) {
        if (town.paintMesh(index) == mesh) {
            return town.paintMeshes[index].name.empty() ? "a style's model" : town.paintMeshes[index].name;
        }
    }
    return "unused";
}

std::string headerOf(const TownTable& town, std::string_view stem) {
    return fmt::format(
        R"(/* The full meshes, and then from {0}_LOD2_OFFSET on their blocks, which are drawn far away and cast the shadows. */
#define {0}_MESH_COUNT {1}
#define {0}_LOD2_OFFSET {2}
#define {0}_IMPOSTER_COUNT {2}
#define {0}_ROAD_BASE {3}
#define {0}_ROAD_N {4}
#define {0}_BUILD_BASE {5}
#define {0}_BUILD_N {6}
#define {0}_GRASS_BASE {7}
#define {0}_LANDMARK_BASE {8}
#define {0}_ATLAS_W {9}
#define {0}_ATLAS_H {10}

{11}
extern const int8_t {0}_MESH_VERT[];
/* Each mesh's first vertex, and how many it has. */
extern const uint32_t {0}_MESH_VOFF[{0}_MESH_COUNT];
extern const uint32_t {0}_MESH_VCNT[{0}_MESH_COUNT];
extern const uint32_t {0}_MESH_VERT_TOTAL;
/* A mesh is stretched to fill the box. This is half its height in subcells, when it is a cell wide. */
extern const int16_t {0}_MESH_HZ[{0}_MESH_COUNT];
/* Where its road leaves each unturned tile: north 1, east 2, south 4, west 8. */
extern const uint8_t {0}_ROAD_CANON[{0}_ROAD_N];

/* The same twelve bytes, and then u and v as little-endian int16. They run from 0 to 32767 across and down the
   atlas. Where u is negative or the atlas is clear, the vertex's own colour shows. */
extern const int8_t {0}_IMPOSTER_VERT[];
extern const uint32_t {0}_IMPOSTER_VOFF[{0}_IMPOSTER_COUNT];
extern const uint32_t {0}_IMPOSTER_VCNT[{0}_IMPOSTER_COUNT];
extern const uint32_t {0}_IMPOSTER_VERT_TOTAL;
)",
        stem, 2 * town.meshes.size(), town.meshes.size(), static_cast<int>(town.firstRoad), kRoadKindCount,
        static_cast<int>(town.firstBuilding), town.buildingCount, static_cast<int>(town.grass),
        static_cast<int>(town.landmark), town.atlas.size().width, town.atlas.size().height, kVertexComment);
}

std::string arraysOf(const VertexText& text, std::string_view stem) {
    return fmt::format(
        "const int8_t {0}_VERT[] = {{\n{1}}};\n\nconst uint32_t {0}_VOFF[{0}_COUNT] = {{\n{2}}};\n\n"
        "const uint32_t {0}_VCNT[{0}_COUNT] = {{\n{3}}};\n\nconst uint32_t {0}_VERT_TOTAL = {4};\n\n",
        stem, text.vertices, text.offsets, text.counts, text.total);
}

} // namespace

std::vector<BakedFile> emitTownMeshSource(const BakeInputs& inputs) {
    const TownTable& town = inputs.art.library.town;
    const int count = static_cast<int>(town.meshes.size());
    VertexText meshes;
    VertexText imposters;
    std::vector<int> halfHeights;
    for (int index = 0; index < 2 * count; ++index) {
        const TownMeshId id{index % count};
        halfHeights.push_back(town[id].halfHeight);
        if (index < count) {
            meshes.add(nameOf(id, town), town[id].full);
            imposters.add(nameOf(id, town), town[id].imposter);
        } else {
            meshes.add(nameOf(id, town) + ", as a block", town[id].block);
        }
    }
    std::vector<int> sides;
    std::transform(town.roadSides.begin(), town.roadSides.end(), std::back_inserter(sides),
                   std::mem_fn(&Sides::bits));

    // With a prefix the game's MAP stays in the names, or they would be those of the first table.
    const std::string stem = inputs.request.prefix.empty() ? "$" : "$_MAP";
    const CWriter c(inputs.request);
    BakedFile source = c.source(
        "map_mesh_data", arraysOf(meshes, stem + "_MESH") + arraysOf(imposters, stem + "_IMPOSTER") +
                             fmt::format("const int16_t {0}_MESH_HZ[{0}_MESH_COUNT] = {{\n{1}}};\n\nconst "
                                         "uint8_t {0}_ROAD_CANON[{0}_ROAD_N] = {{\n{2}}};\n",
                                         stem, cNumbers(halfHeights, count), cNumbers(sides, sides.size())));
    source.tables = {{"town meshes and blocks", meshes.bytes + 2 * halfHeights.size() + sides.size()},
                     {"imposters", imposters.bytes}};
    BakedFile atlas{inputs.request.filePrefix() + "town_atlas.png",
                    inputs.art.atlasFile.empty() ? writePng(town.atlas) : inputs.art.atlasFile};
    atlas.tables = {{fmt::format("atlas of {} pixels", toString(town.atlas.size())), atlas.bytes.size()}};
    return {source, c.header("map_mesh_data", headerOf(town, stem)), atlas};
}

} // namespace mapkiln
