#include "bake/art/built_in.h"
#include "bake/art/mesh_slots.h"
#include "bake/town/town.h"
#include "formats/baked/emitter.h"
#include "formats/maps/map_format.h"
#include "formats/models/art.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <set>

using namespace mapkiln;

namespace {

/// A square that looks up, twice as long in x as in z.
constexpr const char* kLid = "v 0 0 0\nv 0 0 1\nv 2 0 1\nv 2 0 0\nf 1 2 3 4\n";

/// One triangle that looks along +z, under a parent that turns +z to +y.
std::string gltfWith(const std::string& buffer, const std::string& scale = "1, 1, 1", int count = 3) {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
"nodes": [{{"rotation": [-0.70710678, 0, 0, 0.70710678], "children": [1]}}, {{"mesh": 0, "scale": [{}]}}],
"meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0}}]}}],
"materials": [{{"pbrMetallicRoughness": {{"baseColorFactor": [1, 0.2158605, 0, 1]}}}}],
"accessors": [{{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3"}}],
"bufferViews": [{{"buffer": 0, "byteLength": 36}}], "buffers": [{{{}"byteLength": 36}}]}})",
                       scale, count, buffer);
}

const std::string kCorners = rawBytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0});

std::string troubleWith(const TempFolder& scratch, const std::string& name, const std::string& bytes) {
    scratch.write(name, bytes);
    const Art art = loadArt({"", {{"tree", {name}}}}, scratch / "");
    return art.errors().empty() ? "none" : art.errors().front().what();
}

} // namespace

TEST_CASE("An OBJ is triangulated, coloured, turned from y up, and fitted with its partner") {
    const TempFolder scratch;
    scratch.write("paint.mtl", "newmtl red\r\nKd 1 0 0\r\n");
    scratch.write("hull.obj", std::string("\xEF\xBB\xBFmtllib paint.mtl\nusemtl red\n") + kLid);
    scratch.write("turret.obj", "v 0 1 0\nv 0 1 1\nv 4 1 0\nf 1 2 3\n");
    const Art art = loadArt({"",
                             {{"hull", {.file = "hull.obj", .keepsColours = true}},
                              {"turret", {.file = "turret.obj", .keepsColours = true}}}},
                            scratch / "");
    REQUIRE_THAT(art.errors(), IsEmpty());
    const Mesh& hull = art.library.bodies[BodyMesh::Hull];
    REQUIRE(hull.size() == 6);
    for (const Vertex& vertex : hull) {
        CHECK(vertex.colour == Colour::hex(0xFF0000));
        CHECK(vertex.normal == std::array<std::int8_t, 4>{0, 0, 127, 0});
        CHECK_THAT((std::set{-127, 0}), Includes(int{vertex.position[0]}));
        CHECK(vertex.position[2] == -127);
    }
    CHECK(art.library.bodies[BodyMesh::Turret][0].position[2] == -64);
    CHECK(art.files.size() == 3);
}

TEST_CASE("glTF and GLB take their nodes' transforms, mirrors too, and their colours") {
    const TempFolder scratch;
    scratch.write("the data.bin", kCorners);
    scratch.write("a.gltf", gltfWith(R"("uri": "the%20data.bin", )", "-1, 1, 1"));
    std::string json = gltfWith("");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(json.size());
    scratch.write("a.glb", "glTF" + rawBytes<std::uint32_t>({2, 64 + size, size}) + "JSON" + json +
                               rawBytes<std::uint32_t>({36, 0x004E4942}) + kCorners);
    const Art art = loadArt({"", {{"tree", {"a.gltf"}}, {"arrow", {.file = "a.glb", .keepsColours = true}}}},
                            scratch / "");
    for (const BodyMesh mesh : {BodyMesh::Tree, BodyMesh::Arrow}) {
        REQUIRE(art.library.bodies[mesh].size() == 3);
        CHECK(art.library.bodies[mesh][0].normal[2] == 127);
        CHECK(art.library.bodies[mesh][0].colour == Colour::hex(0xFF8000));
    }
    CHECK(art.files[1].filename() == "the data.bin");
}

TEST_CASE("A missing or broken model is named") {
    const TempFolder scratch;
    scratch.write("data.bin", kCorners);
    CHECK_THAT(loadArt({"", {{"tree", {"gone.obj"}}}}, scratch / "").errors().at(0).what(),
               Contains("gone.obj: cannot read"));
    CHECK_THAT(troubleWith(scratch, "a.obj", "v 0 0 0\nf 1 2 9\n"), Contains("a.obj"));
    CHECK_THAT(troubleWith(scratch, "b.obj", "hello"), Contains("no triangles"));
    CHECK_THAT(troubleWith(scratch, "a.gltf", gltfWith(R"("uri": "data.bin", )", "1, 1, 1", 9)),
               Contains("beyond the end"));
    CHECK_THAT(troubleWith(scratch, "b.gltf", "{\n["), Contains("b.gltf:2"));
}

TEST_CASE("Art is found from wherever the map is saved, and is listed in the depfile") {
    const TempFolder scratch;
    scratch.write("lid.obj", kLid);
    Map map = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    map.settings.art.bindings["tree"] = {"lid.obj"};
    saveMap(map, scratch / "a.kiln.json");
    std::filesystem::create_directory(scratch / "deeper");
    REQUIRE(mapkilnCommand({"convert", scratch / "a.kiln.json", scratch / "deeper/b.kiln.json"}).status == 0);
    CHECK(mapkilnCommand(
              {"bake", scratch / "deeper/b.kiln.json", "-o", scratch / "out", "--depfile", scratch / "d"})
              .status == 0);
    CHECK_THAT(readFile(scratch / "d").bytes, Contains(scratch / "lid.obj"));
    std::filesystem::remove(scratch / "lid.obj");
    CHECK(mapkilnCommand({"bake", scratch / "a.kiln.json", "-o", scratch / "out"}).status == 2);
    const Outcome checked = mapkilnCommand({"check", scratch / "a.kiln.json"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains("a.kiln.json: error: The art for tree would not bake: "));
}

TEST_CASE("A binding picks nodes with those under them, and a tank is centred on its turret's pivot") {
    const TempFolder scratch;
    scratch.write("tank.glb", glbOf(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"name": "Body", "mesh": 0, "scale": [4, 4, 4], "children": [1]},
          {"name": "Turret", "mesh": 0, "translation": [0.5, 0.1, 0], "scale": [0.25, 0.25, 0.25], "children": [2]},
          {"name": "Gun", "mesh": 0, "translation": [0, 1, 0]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36}]})",
                                    rawBytes<float>({1, 0, 0, -1, 0, -1, -1, 0, 1})));
    const auto tankWith = [&](const std::string& turret) {
        return loadArt({"", {{"hull", {"tank.glb", {"Body"}}}, {"turret", {"tank.glb", {turret}}}}},
                       scratch / "");
    };
    const Art art = tankWith("Turret");
    CHECK(art.library.bodies[BodyMesh::Hull].size() == 3);
    REQUIRE(art.library.bodies[BodyMesh::Turret].size() == 6);
    CHECK(art.library.bodies[BodyMesh::Turret][0].position[0] ==
          -art.library.bodies[BodyMesh::Turret][1].position[0]);
    CHECK_THAT(tankWith("Tower").errors().at(0).what(),
               Contains("no node 'Tower' with triangles; the nodes are Body, Turret, Gun"));
}

TEST_CASE("Baked meshes and town compile, and hold the very bytes that the preview draws") {
    const TempFolder scratch;
    const Baker baked(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    scratch.write("render.h", "#include <stdint.h>\nenum { K_RING, K_MITE, K_HULL, K_TURRET, K_BARREL, "
                              "K_DEST, K_OPAQUE_COUNT };\n");
    scratch.write("mesh_data.h",
                  R"(enum { M_CUBE, M_PYLON, M_PYRAMID, M_HULL, M_TURRET, M_TREE, M_ARROW, M_PROC_COUNT };
extern const int8_t MESH_VERT[];
extern const uint32_t MESH_VOFF[M_PROC_COUNT], MESH_VCNT[M_PROC_COUNT], MESH_VERT_TOTAL;
extern const uint8_t MESH_FOR_KIND[K_OPAQUE_COUNT];
)");
    std::vector<std::string> sources{scratch.write("main.c", R"(#include "render.h"
#include "mesh_data.h"
#include "town.h"
#include "own_mesh_data.h"
#include <stdio.h>
static void dump(const void *bytes, uint32_t count) { for (uint32_t i = 0; i < count; ++i) printf("%02x", ((const unsigned char *)bytes)[i]); }
int main(void) {
    dump(MESH_VERT + 12 * MESH_VOFF[MESH_FOR_KIND[K_HULL]], 12 * MESH_VCNT[M_HULL]);
    dump(OWN_MESH_VERT + 12 * OWN_MESH_VOFF[OWN_MESH_TREE], 12 * OWN_MESH_VCNT[OWN_MESH_TREE]);
    for (uint32_t run = MAP_TOWN_FIRST_RUN[5]; run < MAP_TOWN_FIRST_RUN[6]; ++run) {
        dump(MAP_TOWN_VERT + 12 * MAP_TOWN_VOFF[MAP_TOWN_RUNS[run].mesh], 12 * MAP_TOWN_VCNT[MAP_TOWN_RUNS[run].mesh]);
        dump(MAP_TOWN_INSTANCES + MAP_TOWN_RUNS[run].first, 24 * MAP_TOWN_RUNS[run].count);
    }
    return 0;
})")};
    for (const BakeRequest& request :
         {BakeRequest{{"meshes", "town"}}, BakeRequest{{"meshes"}, false, "own"}}) {
        for (const BakedFile& file : bakeFiles(baked, request).files) {
            if (const std::string path = scratch.write(file.name, file.bytes); path.ends_with(".c")) {
                sources.push_back(path);
            }
        }
    }
    const MeshLibrary library = builtInLibrary();
    std::string bytes = rawBytes(library.bodies[BodyMesh::Hull]) + rawBytes(library.bodies[BodyMesh::Tree]);
    const Town town(baked.map().terrain, {});
    for (const MeshSlot& slot : meshSlots(kBuiltInBuildingCount)) {
        std::vector<Instance> run;
        for (const Cell cell : town.geometry().cellsOf({1, 1})) {
            if (slot.is(BodyMesh::Tree) && town.treeAt(cell)) {
                run.push_back(*town.treeAt(cell));
            } else if (slot.idIn(library.town) == town.at(cell, library.town).mesh) {
                run.push_back(town.at(cell, library.town).instance);
            }
        }
        bytes += run.empty() ? "" : rawBytes(*slot.meshIn(library)) + rawBytes(run);
    }
    std::string wanted;
    for (const unsigned char byte : bytes) {
        wanted += fmt::format("{:02x}", byte);
    }
    CHECK(compileAndRunC(scratch, sources) == wanted);
}
