#include "tests/cli/limits/capped_program.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

const std::string kOneFace = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";

} // namespace

TEST_CASE("Limits: triangles") {
    const CappedProgram program;
    program.tryEdge(kModelTriangleLimit.max, "a.obj",
                    [](Count faces) { return kOneFace + repeated("f 1 2 3\n", faces - 1); });
}

TEST_CASE("Limits: corners of a face") {
    const CappedProgram program;
    program.tryEdge(kCornerLimit.max, "a.obj",
                    [](Count corners) { return kOneFace + "f" + repeated(" 1", corners); });
}

TEST_CASE("Limits: lines of an OBJ") {
    const CappedProgram program;
    program.tryEdge(kObjLineLimit.max, "a.obj",
                    [](Count lines) { return kOneFace + repeated("s 0\n", lines - 4); });
}

TEST_CASE("Limits: unknown statements in an OBJ") {
    const CappedProgram program;
    program.put("b.obj", kOneFace + repeated("t a 8192/8192/8192\n", 10'000));
    program.expect("b.obj", "");
}

TEST_CASE("Limits: materials of an OBJ") {
    const CappedProgram program;
    program.put("many.mtl", numbered("newmtl {}\n", kMaterialLimit.max + 1));
    program.put("b.obj", "mtllib many.mtl\n");
    CHECK_THAT(program.read("b.obj").err,
               Contains("many.mtl:4097:1: error: this is over the limit of 4096 materials"));
}

TEST_CASE("Limits: files that a model names") {
    const CappedProgram program;
    program.put("one.mtl", "");
    program.tryEdge(kNamedFileLimit.max, "a.obj", [](Count files) {
        std::string text = kOneFace;
        for (Count file = 0; file < files; ++file) {
            text += "mtllib ." + repeated("/", 1 + file / 64) + repeated("./", file % 64) + "one.mtl\n";
        }
        return text;
    });
}

TEST_CASE("Limits: materials of a glTF") {
    const CappedProgram program;
    program.tryEdge(
        kMaterialLimit.max, "a.gltf",
        [](Count count) { return gltfAround(R"("materials": )" + listOf("{}", count)); }, "needs scene 0");
}

TEST_CASE("Limits: values in a glTF") {
    const CappedProgram program;
    program.tryEdge(
        kGltfValueLimit.max, "a.gltf",
        [](Count values) { return gltfAround(R"("nodes": )" + listOf("{}", values - 4)); }, "needs scene 0");
}

TEST_CASE("Limits: buffers of a glTF") {
    const CappedProgram program;
    program.tryEdge(
        kGltfBufferLimit.max, "a.glb",
        [](Count bytes) {
            return glbOf(
                gltfAround(R"("buffers": )" + listOf(R"({"byteLength": 65536})", (bytes >> 16) + bytes % 2)),
                std::string(65536, '\0'));
        },
        "needs scene 0");
}

TEST_CASE("Limits: placed primitives") {
    const CappedProgram program;
    program.put("b.gltf",
                gltfAround(R"("scenes": [{"nodes": [)" + numbered("{},", 999) + R"(999]}], "nodes": )" +
                           listOf(R"({"mesh": 0})", 1000) + R"(, "meshes": [{"primitives": )" +
                           listOf(R"({"attributes": {}})", 1000) + "}]"));
    program.expect("b.gltf", "placed primitives");
}
