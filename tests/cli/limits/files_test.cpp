#include "formats/io/png.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "sim/replay.h"
#include "tests/cli/limits/capped_program.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zlib.h>

using namespace mapkiln;

TEST_CASE("The largest map opens within 1 GiB in every format, with heights and with seven layers") {
    const CappedProgram program;
    Map map = makeMap(kRooms, Terrain({{kMaxSide, kMaxSide}, {kMaxSide, kMaxSide}, false}, Tile::Wall));
    for (int along = 0; along < kMaxSide * kMaxSide; ++along) {
        map.terrain.set({along, along * 7 % 1024}, Tile::Open);
        map.heights.set({along, along * 33 % 1024}, kMaxHeight, map.geometry().worldSize());
    }
    for (const MapFormat& format : mapFormats().first(kIsSanitized ? 1 : mapFormats().size())) {
        if (format.write != nullptr) {
            program.put("a" + std::string(format.endings.front()), format.write(map));
            program.expect("a" + std::string(format.endings.front()), "");
        }
    }
    if (kIsSanitized) {
        return;
    }
    const std::string tiles = repeated("1234, ", 1024 * 1024 - 1) + "1";
    const std::string xml = R"(width="1024" height="1024"><data encoding="csv">)" + tiles + "</data></layer>";
    program.put("b.tmx", "<map>" + repeated("<layer " + xml, 6) + R"(<layer name="Walls" )" + xml + "</map>");
    const std::string json =
        R"("type": "tilelayer", "width": 1024, "height": 1024, "data": [)" + tiles + "]}";
    program.put("b.tmj",
                tmjOfLayers("[" + repeated("{" + json + ",", 6) + R"({"name": "Walls", )" + json + "]"));
    program.expect("b.tmx", "");
    program.expect("b.tmj", "");
}

TEST_CASE("Limits: the size of a file") {
    const CappedProgram program;
    program.tryEdge(kFileLimit.max, "a.tmx",
                    [](Count bytes) { return kOneCellMap + std::string(bytes - kOneCellMap.size(), '\n'); });
    for (const auto& [name, limit] : {std::pair("a.png", kFileLimit), std::pair("a.obj", kFileLimit),
                                      std::pair("a.stream", kStreamLimit)}) {
        program.put(name, "");
        std::filesystem::resize_file(program.pathOf(name), limit.max + 1);
        program.expect(name, fmt::format("limit of {} bytes", limit.max));
    }
}

#ifndef _WIN32
TEST_CASE("Limits: files with no end") {
    const CappedProgram program;
    program.expect("/dev/zero", fmt::format("limit of {} bytes", kFileLimit.max));

    // Nothing ever writes to this pipe, so opening it would wait for ever.
    REQUIRE(mkfifo(program.pathOf("pipe.obj").c_str(), 0600) == 0);
    program.expect("pipe.obj", "not an ordinary file");
    for (const std::string endless : {"pipe.obj", "/dev/zero"}) {
        program.put("b.world", worldOf(endless, 1));
        program.put("b.ldtk", R"({"worldLayout": "LinearVertical", "levels": [{"layerInstances": null,
"externalRelPath": ")" + endless + "\"}]}");
        program.put("b.obj", "mtllib " + endless);
        program.put("b.gltf", gltfAround(R"("buffers": [{"byteLength": 4, "uri": ")" + endless + "\"}]"));
        for (const char* name : {"b.world", "b.ldtk", "b.obj", "b.gltf"}) {
            CHECK_THAT(program.read(name).err,
                       Contains(endless + ": error: cannot read it: it is not an ordinary file"));
        }
        program.put("c.gltf", gltfAround(R"("images": [{"uri": ")" + endless + "\"}]"));
        program.expect("c.gltf", "needs scene 0");
    }
}
#endif

TEST_CASE("Limits: nesting in JSON") {
    const CappedProgram program;
    const auto nested = [](Count depth) { return repeated("[", depth) + repeated("]", depth); };
    program.tryEdge(kNestingLimit.max, "a.tmj", nested, "must be an object");
    program.tryEdge(
        kNestingLimit.max, "a.glb", [&](Count depth) { return glbOf(nested(depth), "four"); },
        "must be an object");
}

TEST_CASE("Limits: values in JSON") {
    const CappedProgram program;
    program.tryEdge(
        kJsonValueLimit.max, "a.replay.json",
        [](Count values) { return R"({"ticks": 1, "events": )" + listOf("{}", values - 3) + "}"; },
        "\"tick\" is missing");
}

TEST_CASE("Limits: a JSON error after a whole file of white space") {
    const CappedProgram program;
    program.put("b.tmj", "[" + repeated("\n", kIsSanitized ? 1000 : kFileLimit.max - 2) + "x");
    program.expect("b.tmj", "not valid JSON");
}

TEST_CASE("Limits: the number and size of unknown keys") {
    const CappedProgram program;
    const std::string rest = writeKilnJson(drawnMap({".."}, {2, 1})).substr(1);
    program.tryEdge(kForeignKeyLimit.max, "a.kiln.json",
                    [&](Count keys) { return "{" + numbered(R"("k{}": 0,)", keys) + rest; });
    program.tryEdge(kForeignBytesLimit.max, "a.kiln.json",
                    [&](Count bytes) { return R"({"k": ")" + repeated("x", bytes - 3) + "\"," + rest; });
}

TEST_CASE("Limits: the sides of a grid") {
    const CappedProgram program;
    program.tryEdge(1024, "a.txt", [](Count side) { return repeated("#", side); });
    program.tryEdge(1024, "a.csv", [](Count side) { return repeated("1 0\n", side); });
    program.tryEdge(1024, "a.png", [](Count side) { return writePng(Picture({static_cast<int>(side), 1})); });
}

TEST_CASE("Limits: the number and length of lines") {
    const CappedProgram program;
    program.tryEdge(kGridLineLimit.max, "a.txt", [](Count lines) { return "#" + repeated("\n", lines); });
    program.tryEdge(kLineLimit.max, "a.map",
                    [](Count bytes) { return "height 1\nwidth 1\nmap\n@" + repeated(" ", bytes - 1); });
}

TEST_CASE("Limits: tokens of C") {
    const CappedProgram program;
    program.tryEdge(
        kCTokenLimit.max, "a.c",
        [](Count tokens) {
            return "Tiles00[]={" + repeated("1,", tokens / 2 - 3) + repeated("}", 1 + tokens % 2);
        },
        "this row has 29 cells");
}

TEST_CASE("Limits: a large CSV that is too wide") {
    const CappedProgram program;
    program.put("b.csv", repeated(repeated("1 ", 8192) + "\n", kIsSanitized ? 2 : 1024));
    program.expect("b.csv", "limit of 1024 cells a side");
}

TEST_CASE("Limits: a PNG's packed comments are not unpacked") {
    const std::string comment(7'000'000, 'x');
    std::string chunk = std::string("zTXta\0\0", 7) + std::string(10'000, '\0');
    uLongf size = chunk.size() - 7;
    REQUIRE(compress(reinterpret_cast<Bytef*>(&chunk[7]), &size,
                     reinterpret_cast<const Bytef*>(comment.data()), comment.size()) == Z_OK);
    chunk.resize(7 + size);
    const auto word = [](std::size_t number) {
        return std::string{static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
                           static_cast<char>(number >> 8U), static_cast<char>(number)};
    };
    chunk = word(chunk.size() - 4) + chunk +
            word(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
    constexpr std::size_t kAfterHeader = 33;
    const CappedProgram program;
    program.put("a.png", writePng(Picture({2, 2})).insert(kAfterHeader, repeated(chunk, 900)));
    program.expect("a.png", "");
}

TEST_CASE("Limits: ticks in a replay") {
    const CappedProgram program;
    program.tryEdge(kMaxReplayTicks, "a.replay.json",
                    [](Count ticks) { return fmt::format(R"({{"ticks": {}, "events": []}})", ticks); });
}

TEST_CASE("Limits: painted cells") {
    const CappedProgram program;
    // Each of these would cover the 128x128 grid. They fall outside it, so that the test is quick.
    const std::string splash = R"({"type": "paint", "team": "blue", "x": 999, "z": 0, "radius": 1024})"
                               "\n";
    program.tryEdge(kPaintedCellLimit.max, "a.jsonl",
                    [&](Count cells) { return repeated(splash, (cells >> 14) + cells % 2); });
}

TEST_CASE("Limits: the size of a delta") {
    const CappedProgram program;
    program.put("a.stream", R"({"type": "territory_update", "tick": 60, "delta": )" +
                                listOf("0", kDeltaLimit.max + 1) + "}");
    program.expect("a.stream", fmt::format("limit of {} bytes in a delta", kDeltaLimit.max));
}
