#include "formats/io/png.h"
#include "formats/models/model_file.h"
#include "formats/models/node_choice.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <set>

using namespace mapkiln;

namespace {

struct ReadModel {
    Model model;
    std::string messages;

    std::string colours() const {
        std::set<std::string> all;
        for (const Triangle& triangle : model) {
            all.insert(fmt::format("{:02x}{:02x}{:02x}", triangle.colour.red, triangle.colour.green,
                                   triangle.colour.blue));
        }
        return fmt::format("{}", fmt::join(all, " "));
    }
};

ReadModel modelAt(const std::filesystem::path& path) {
    ReadModel read;
    try {
        ModelSource source(readFile(path));
        for (const ModelNode& node : readModel(source)) {
            read.model.insert(read.model.end(), node.model.begin(), node.model.end());
        }
        for (const FileNote& note : source.notes()) {
            read.messages += note.where + ": " + note.text + "\n";
        }
    } catch (const FileError& error) {
        read.messages = error.what();
    }
    return read;
}

ReadModel smallModel(const std::string& name) {
    return modelAt(sourcePath("tests/data/models/" + name));
}

/// Red and green above, and blue and clear below.
std::string palettePng() {
    Picture palette({2, 2}, Colour{255, 255, 255, 0});
    palette[{0, 0}] = Colour::hex(0xFF0000);
    palette[{1, 0}] = Colour::hex(0x00FF00);
    palette[{0, 1}] = Colour::hex(0x0000FF);
    return writePng(palette);
}

/// One triangle, whose texture coordinates lie in the top left quarter of an image that is inside the file.
std::string texturedGlb(const std::string& image, const std::string& textureUse = "",
                        const std::string& material = "") {
    return glbOf(
        fmt::format(
            R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
"meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "TEXCOORD_0": 1}}, "material": 0}}]}}],
"materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0{}}}}}{}}}],
"textures": [{{"source": 0}}], "images": [{{"bufferView": 1}}],
"accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}},
              {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}}],
"bufferViews": [{{"buffer": 0, "byteLength": 60}}, {{"buffer": 0, "byteOffset": 60, "byteLength": {}}}],
"buffers": [{{"byteLength": {}}}]}})",
            textureUse, material, image.size(), 60 + image.size()),
        rawBytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0.5F, 0, 0, 0.5F}) + image);
}

} // namespace

TEST_CASE("Models as exporters really write them get their colours, with no note") {
    for (const auto& [name, colours] : std::initializer_list<std::pair<const char*, const char*>>{
             {"palette_texture.gltf", "00c000"},
             {"blender_linear.obj", "7c3830"},
             {"same_colour_as_blender_linear.gltf", "7c3830"},
             {"vertex_colours.obj", "00ff00"},
             {"spaced_material.obj", "800000 ffff00"},
             {"two_libs.obj", "0000ff ff0000"},
             {"one_value_kd.obj", "808080"},
             {"Red Fox.obj", "ff0000"},
             {"windows_path.obj", "ff0000"},
             {"spec_gloss.gltf", "ff0000"},
             {"trailing_comment.obj", "ffffff"},
             {"plus_in_uri.gltf", "ffffff"},
             {"double_sided.gltf", "ffffff"}}) {
        CAPTURE(name);
        CHECK(smallModel(name).colours() == colours);
        CHECK_THAT(smallModel(name).messages, IsEmpty());
    }
    CHECK(smallModel("texture_no_kd.obj").colours() == "00c000 ff0000");
}

TEST_CASE("What a model lacks or cannot give is named") {
    for (const auto& [name, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"unknown_material.obj", "unknown_material.obj:6:1: there is no material 'Rde'"},
             {"no_mtl_file.obj", "gone.mtl is missing"},
             {"draco.gltf", "needs KHR_draco_mesh_compression"},
             {"meshopt.gltf", "needs EXT_meshopt_compression"},
             {"invisible.gltf", "invisible"}}) {
        CAPTURE(name);
        CHECK_THAT(smallModel(name).messages, Contains(message));
    }
    CHECK_THAT(smallModel("invisible.gltf").model, IsEmpty());
    const TempFolder scratch;
    CHECK_THAT(modelAt(scratch.write("a.obj", "v 0 0 0\nv 0,5 0 0\n")).messages,
               Contains("a.obj:2:1: '0,5' is not"));
    CHECK_THAT(modelAt(scratch.write("a.obj", "v 0 0 0\nl 1 1\ncurv 0 1\n")).messages,
               Contains("'curv' is not understood"));
}

TEST_CASE("A glTF stands at rest: skinned, morphed, instanced and with sparse values applied") {
    const auto cornersOf = [](const std::string& name) { return smallModel(name).model.at(0).corners; };
    CHECK(cornersOf("skinned.gltf")[2] == Vector{0, 1, 0});
    CHECK(cornersOf("morph_default.gltf")[2] == Vector{0, 4, 0});
    CHECK(cornersOf("sparse.gltf") != cornersOf("double_sided.gltf"));
    const Model instanced = smallModel("instancing.gltf").model;
    REQUIRE(instanced.size() == 3);
    CHECK(instanced[1].corners[0] != instanced[0].corners[0]);
}

TEST_CASE("An OBJ's polygons may be concave, and may go on over a line's end") {
    CHECK(smallModel("continued.obj").model.size() == 3);
    const Model arrow = smallModel("concave_quad.obj").model;
    REQUIRE(arrow.size() == 2);
    CHECK(std::abs(arrow[0].outward().y + arrow[1].outward().y) == 12);
    CHECK(arrow[0].outward().y * arrow[1].outward().y > 0);

    const TempFolder scratch;
    double area = 0;
    for (const Triangle& triangle :
         modelAt(scratch.write("u.obj",
                               "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n"
                               "f 1 2 3 4 5 6 7 8\n"))
             .model) {
        CHECK(triangle.outward().z >= 0);
        area += triangle.outward().z / 2;
    }
    CHECK(area == 7);
}

TEST_CASE("A triangle takes the colour of its part of the texture, embedded or beside the model") {
    const TempFolder scratch;
    const auto glb = [&](const std::string& bytes) { return modelAt(scratch.write("a.glb", bytes)); };
    const auto moved = [](const char* offset) {
        return fmt::format(R"(, "extensions": {{"KHR_texture_transform": {{"offset": [{}]}}}})", offset);
    };
    CHECK(glb(texturedGlb(palettePng())).colours() == "ff0000");
    CHECK(glb(texturedGlb(palettePng(), moved("1.5, 0"))).colours() == "00ff00");
    CHECK_THAT(glb(texturedGlb(palettePng(), moved("0.5, 0.5"), R"(, "alphaMode": "MASK")")).model,
               IsEmpty());
    CHECK_THAT(glb(texturedGlb(palettePng(), moved("0.25, 0"))).messages,
               Contains("detail inside 1 triangle"));
    CHECK_THAT(glb(texturedGlb("not a picture")).messages, Contains("not a valid PNG or JPEG"));

    // An OBJ's v runs up, and its exporter wrote a path on another machine.
    scratch.write("a.mtl", "newmtl Material #1\nKd 0 0 0\nmap_Kd -bm 1 C:\\art\\my palette.png\n");
    scratch.write("a.obj",
                  "mtllib a.mtl\nusemtl Material #1\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.2 0.2\nf 1/1 2/1 3/1\n");
    CHECK_THAT(modelAt(scratch / "a.obj").messages, Contains("my palette.png is missing"));
    scratch.write("my palette.png", palettePng());
    CHECK(modelAt(scratch / "a.obj").colours() == "0000ff");
}

TEST_CASE("A JPEG texture may be plain, progressive or in inks, but not cut short") {
    const TempFolder scratch;
    const auto glb = [&](const std::string& texture) {
        return modelAt(scratch.write("a.glb", texturedGlb(texture)));
    };
    const std::string name = GENERATE("red.jpg", "red_progressive.jpg", "red_cmyk.jpg");
    const std::string jpeg = readFile(sourcePath("tests/data/models/" + name)).bytes;
    CHECK(length(channelsOf(glb(jpeg).model.at(0).colour) - channelsOf({200, 40, 40})) < 0.02);
    for (std::size_t size = 2; size + 2 < jpeg.size(); size += 7) {
        CHECK_THAT(glb(jpeg.substr(0, size)).messages, Contains("not a valid PNG or JPEG"));
    }
}

TEST_CASE("A JPEG that repeats a scan without end is left out") {
    const TempFolder scratch;
    std::string jpeg = readFile(sourcePath("tests/data/models/red_progressive.jpg")).bytes;
    const std::size_t start = jpeg.rfind("\xFF\xDA");
    const std::string scan = jpeg.substr(start, jpeg.size() - 2 - start);
    for (int count = 0; count < kJpegScanLimit.max; ++count) {
        jpeg.insert(start, scan);
    }
    CHECK_THAT(modelAt(scratch.write("a.glb", texturedGlb(jpeg))).messages,
               Contains("not a valid PNG or JPEG"));
}

TEST_CASE("A PNG texture's own gamma is ignored") {
    const TempFolder scratch;
    const std::string png = readFile(sourcePath("tests/data/models/linear_gamma.png")).bytes;
    CHECK(modelAt(scratch.write("a.glb", texturedGlb(png))).colours() == "804020");
}

TEST_CASE("Texels are averaged in linear light, and an opaque material ignores their alpha") {
    const TempFolder scratch;
    // Six of the 21 samples fall in the second column.
    Picture stripes({4, 1}, Colour::hex(0x000000));
    stripes[{1, 0}] = Colour::hex(0xFFFFFF);
    const auto colourWith = [&](const std::string& material) {
        return modelAt(scratch.write("a.glb", texturedGlb(writePng(stripes), "", material))).colours();
    };
    CHECK(colourWith("") == "929292");
    stripes[{1, 0}].alpha = 0;
    CHECK(colourWith("") == "929292");
    CHECK(colourWith(R"(, "alphaMode": "MASK")") == "000000");
}

TEST_CASE("An OBJ's material comes from the first library that has it") {
    const TempFolder scratch;
    scratch.write("red.mtl", "newmtl m\nKd 1 0 0\n");
    scratch.write("blue.mtl", "newmtl m\nKd 0 0 1\n");
    const std::string libraries = GENERATE("mtllib red.mtl blue.mtl", "mtllib red.mtl\nmtllib blue.mtl");
    CHECK(modelAt(scratch.write("a.obj", libraries + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n"))
              .colours() == "ff0000");
}

TEST_CASE("An OBJ's face may be in several groups") {
    ModelSource source({"a.obj",
                        "v 0 0 0\nv 1 0 0\nv 0 1 0\ng Tank Turret\nf 1 2 3\ng Turret\nf 1 2 3\nf 1 2 3\n"
                        "g Tank Hull\nf 1 2 3\nf 1 2 3\nf 1 2 3\nf 1 2 3\n"});
    const ModelNodes nodes = readModel(source);
    const auto trianglesOf = [&](const std::vector<std::string>& names,
                                 const std::vector<std::string>& others) {
        return chooseNodes(nodes, names, others, "a.obj").model.size();
    };
    CHECK(trianglesOf({"Turret"}, {}) == 3);
    CHECK(trianglesOf({"Tank"}, {}) == 5);
    CHECK(trianglesOf({"Tank"}, {"Turret"}) == 4);
    CHECK(trianglesOf({"Tank Turret"}, {}) == 1);
}
