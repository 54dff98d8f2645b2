#include "formats/io/limits.h"
#include "formats/io/png.h"
#include "formats/maps/kiln_json.h"
#include "formats/maps/map_format.h"
#include "sim/replay.h"
#include "tests/cli/program.h"
#include "tests/support/models.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zlib.h>

#include <fstream>

using namespace mapkiln;

namespace {

using Count = std::int64_t;

std::string repeated(std::string_view part, Count times) {
    std::string text(part);
    const std::size_t size = part.size() * times;
    text.reserve(size);
    while (text.size() < size) {
        text.append(text, 0, size - text.size());
    }
    text.resize(size);
    return text;
}

std::string listOf(const std::string& item, Count count) {
    return "[" + repeated(item + ",", count - 1) + item + "]";
}

/// The pattern once for each number below the count.
std::string numbered(std::string_view pattern, Count count) {
    std::string text;
    for (Count number = 0; number < count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number);
    }
    return text;
}

/// Gives files to the real program under a cap of 1 GiB.
class CappedProgram {
public:
    void put(const std::string& name, const std::string& bytes) const {
        std::ofstream(scratch_ / name) << bytes;
    }
    std::string pathOf(const std::string& name) const { return scratch_ / name; }

    /// With the command that reads such a file and does little else.
    Outcome read(const std::string& name) const {
        // A sanitizer reserves terabytes of addresses.
        return runCapped(scratch_, commandFor(name), RLIMIT_AS, kIsSanitized ? RLIM_INFINITY : 1U << 30U);
    }

    /// A file that says this is taken to have been read to its end. With nothing, it must succeed.
    void expect(const std::string& name, std::string_view complaint) const {
        const Outcome outcome = read(name);
        CAPTURE(name, complaint, outcome.err.substr(0, 300));
        CHECK(outcome.status == (complaint.empty() ? 0 : 2));
        CHECK(has(outcome.err, complaint));
        CHECK((complaint.empty() || has(outcome.err, name + ":")));
    }

    /// One more than the most is refused, and the most is not. Sanitized, the long reading is left out.
    void tryEdge(Count most, const std::string& name, const std::function<std::string(Count)>& make,
                 std::string_view complaintAtMost = "") const {
        put(name, make(most + 1));
        expect(name, fmt::format("limit of {}", most));
        if (!kIsSanitized) {
            put(name, make(most));
            expect(name, complaintAtMost);
        }
    }

private:
    std::vector<std::string> commandFor(const std::string& name) const {
        Map map = drawnMap({".."}, {2, 1});
        map.settings.art.bindings["tree"] = {name};
        put("small.kiln.json", writeKilnJson(map));
        put("none.jsonl", "");
        if (name.ends_with(".obj") || name.ends_with(".gltf") || name.ends_with(".glb")) {
            return {"bake", "small.kiln.json", "-o", "out", "--emit", "meshes"};
        }
        if (name.ends_with(".replay.json")) {
            return {"play", "small.kiln.json", "--replay", name};
        }
        if (name.ends_with(".jsonl")) {
            return {"territory", "record", "--replay", name, "-o", "out.stream"};
        }
        if (name.ends_with(".stream")) {
            return {"territory", "verify", "--replay", "none.jsonl", name};
        }
        if (name.ends_with(".kiln.json")) {
            return {"convert", name, "out.kiln.json"};
        }
        return {"convert", name, "out.txt", "--screen", "32x32"};
    }

    Scratch scratch_;
};

const std::string kOneCellLayer = R"(<layer width="1" height="1"><data encoding="csv">1</data></layer>)";
const std::string kOneCellMap = "<map>" + kOneCellLayer + "</map>";

std::string tmxAround(const std::string& inside) {
    return "<map>" + kOneCellLayer + inside + "</map>";
}

std::string tmjOfLayers(const std::string& layers) {
    return R"({"layers": )" + layers + "}";
}

std::string worldOf(const std::string& member, Count count) {
    return R"({"maps": )" + listOf(R"({"x": 0, "y": 0, "fileName": ")" + member + "\"}", count) + "}";
}

std::string levelOfSide(int side) {
    return fmt::format(R"({{"worldX": 0, "worldY": 0, "layerInstances": [{{"__type": "IntGrid",
"__identifier": "a", "__gridSize": 8, "__cWid": {0}, "__cHei": {0}, "intGridCsv": {1}}}]}})",
                       side, listOf("1", side * side));
}

std::string gltfAround(const std::string& members) {
    return R"({"asset": {"version": "2.0"}, )" + members + "}";
}

const std::string kOneFace = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";

} // namespace

TEST_CASE("The largest map opens within 1 GiB in every format, with heights and with seven layers") {
    const CappedProgram program;
    Map map = makeMap(kRooms, Terrain({{kMaxSide, kMaxSide}, {kMaxSide, kMaxSide}, false}, Tile::Wall));
    for (int along = 0; along < kMaxSide * kMaxSide; ++along) {
        map.terrain.set({along, along * 7 % 1024}, Tile::Open);
        map.heights.set({along, along * 33 % 1024}, kMostHeight, map.geometry().worldSize());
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

TEST_CASE("Limits: the size of a file, and files with no end") {
    const CappedProgram program;
    program.tryEdge(kFileLimit.most, "a.tmx",
                    [](Count bytes) { return kOneCellMap + std::string(bytes - kOneCellMap.size(), '\n'); });
    for (const auto& [name, limit] : {std::pair("a.png", kFileLimit), std::pair("a.obj", kFileLimit),
                                      std::pair("a.stream", kStreamLimit)}) {
        program.put(name, "");
        std::filesystem::resize_file(program.pathOf(name), limit.most + 1);
        program.expect(name, fmt::format("limit of {} bytes", limit.most));
    }
    program.expect("/dev/zero", fmt::format("limit of {} bytes", kFileLimit.most));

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
            CHECK(
                has(program.read(name).err, endless + ": error: cannot read it: it is not an ordinary file"));
        }
        program.put("c.gltf", gltfAround(R"("images": [{"uri": ")" + endless + "\"}]"));
        program.expect("c.gltf", "needs scene 0");
    }
}

TEST_CASE("Limits: JSON") {
    const CappedProgram program;
    const auto nested = [](Count depth) { return repeated("[", depth) + repeated("]", depth); };
    program.tryEdge(kNestingLimit.most, "a.tmj", nested, "must be an object");
    program.tryEdge(
        kNestingLimit.most, "a.glb", [&](Count depth) { return glbOf(nested(depth), "four"); },
        "must be an object");
    program.tryEdge(
        kJsonValueLimit.most, "a.replay.json",
        [](Count values) { return R"({"ticks": 1, "events": )" + listOf("{}", values - 3) + "}"; },
        "\"tick\" is missing");
    program.put("b.tmj", "[" + repeated("\n", kIsSanitized ? 1000 : kFileLimit.most - 2) + "x");
    program.expect("b.tmj", "not valid JSON");

    const std::string rest = writeKilnJson(drawnMap({".."}, {2, 1})).substr(1);
    program.tryEdge(kForeignKeyLimit.most, "a.kiln.json",
                    [&](Count keys) { return "{" + numbered(R"("k{}": 0,)", keys) + rest; });
    program.tryEdge(kForeignBytesLimit.most, "a.kiln.json",
                    [&](Count bytes) { return R"({"k": ")" + repeated("x", bytes - 3) + "\"," + rest; });
}

TEST_CASE("Limits: text, C and PNG") {
    const CappedProgram program;
    program.tryEdge(1024, "a.txt", [](Count side) { return repeated("#", side); });
    program.tryEdge(1024, "a.csv", [](Count side) { return repeated("1 0\n", side); });
    program.tryEdge(1024, "a.png", [](Count side) { return writePng(Picture({static_cast<int>(side), 1})); });
    program.tryEdge(kGridLineLimit.most, "a.txt", [](Count lines) { return "#" + repeated("\n", lines); });
    program.tryEdge(kLineLimit.most, "a.map",
                    [](Count bytes) { return "height 1\nwidth 1\nmap\n@" + repeated(" ", bytes - 1); });
    program.tryEdge(
        kCTokenLimit.most, "a.c",
        [](Count tokens) {
            return "Tiles00[]={" + repeated("1,", tokens / 2 - 3) + repeated("}", 1 + tokens % 2);
        },
        "this row has 29 cells");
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

TEST_CASE("Limits: Tiled maps") {
    const CappedProgram program;
    // The map round these has nine marks, and text between tags costs the most.
    program.tryEdge(kXmlMarkLimit.most, "a.tmx",
                    [](Count marks) { return tmxAround(repeated("<a/>x", marks - 9)); });
    program.tryEdge(kNestingLimit.most, "a.tmx", [](Count depth) {
        return tmxAround(repeated("<group>", depth) + repeated("</group>", depth));
    });
    program.tryEdge(
        kLayerLimit.most, "a.tmx", [](Count layers) { return tmxAround(repeated("<layer/>", layers - 1)); },
        "choose with --layer");
    program.tryEdge(
        kLayerLimit.most, "a.tmj",
        [](Count layers) { return tmjOfLayers(listOf(R"({"type": "tilelayer"})", layers)); },
        "choose with --layer");
    program.tryEdge(kLayerNameLimit.most, "a.tmx",
                    [](Count bytes) { return tmxAround("<group name='" + repeated("x", bytes) + "'/>"); });
    program.tryEdge(kTiledPartLimit.most, "a.tmx", [](Count objects) {
        return tmxAround("<objectgroup>" + repeated("<object/>", objects) + "</objectgroup>");
    });
    program.tryEdge(kUnpackedCellLimit.most, "a.tmx", [](Count cells) {
        // A zstd frame of 32 blocks, each of which repeats the byte 1 for 128 KiB.
        const std::string full = "<chunk x='0' y='0' width='1024' height='1024'>KLUv/QA4" +
                                 repeated("AgAQAQIAEAECABAB", 10) + "AgAQAQMAEAE=</chunk>";
        return "<map><layer><data encoding='base64' compression='zstd'>" + repeated(full, cells >> 20) +
               repeated("<chunk x='0' y='0' width='1' height='1'/>", cells % 2) + "</data></layer></map>";
    });
    program.put("b.tmx", "<map><layer width='1' height='1'><data encoding='csv'>" +
                             repeated("1,", kIsSanitized ? 2 : 30'000'000) + "</data></layer></map>");
    program.expect("b.tmx", "one too many");
}

TEST_CASE("Limits: worlds") {
    const CappedProgram program;
    program.put("m_0_0.tmx", kOneCellMap);
    program.tryEdge(kMemberLimit.most, "a.world", [](Count maps) { return worldOf("m_0_0.tmx", maps); });
    program.tryEdge(kMemberLimit.most, "a.ldtk",
                    [](Count levels) { return R"({"levels": )" + listOf(levelOfSide(1), levels) + "}"; });
    // Two tiles far apart make a million cells.
    program.put("wide.tmx",
                "<map><layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                "<chunk x='1023' y='1023' width='1' height='1'>1</chunk></data></layer></map>");
    program.tryEdge(kUnpackedCellLimit.most, "a.world",
                    [](Count cells) { return worldOf("wide.tmx", (cells >> 20) + cells % 2); });
    program.put("long.tmx", kOneCellMap + std::string((1 << 22) - kOneCellMap.size(), ' '));
    program.tryEdge(kNamedBytesLimit.most, "a.world",
                    [](Count bytes) { return worldOf("long.tmx", (bytes >> 22) + bytes % 2); });

    const auto withPatterns = [](const std::string& expression, Count count) {
        return R"({"patterns": )" + listOf(R"({"regexp": ")" + expression + "\"}", count) + "}";
    };
    program.tryEdge(kPatternLimit.most, "a.world",
                    [&](Count patterns) { return withPatterns("m_(.)_(.)", patterns); });
    program.tryEdge(kPatternLengthLimit.most, "a.world",
                    [&](Count bytes) { return withPatterns("m_(.)_(.)|" + repeated("x", bytes - 10), 1); });
    program.put(repeated("a", 200) + "!", "");
    program.put("b.world", withPatterns("(a+)+$", 1));
    program.expect("b.world", fmt::format("limit of {} steps", kPatternStepLimit.most));
    program.put("b.world", withPatterns("((((){99}){99}){99}){99}", 1));
    program.expect("b.world", "too large");
}

TEST_CASE("Limits: models") {
    const CappedProgram program;
    program.tryEdge(kModelTriangleLimit.most, "a.obj",
                    [](Count faces) { return kOneFace + repeated("f 1 2 3\n", faces - 1); });
    program.tryEdge(kCornerLimit.most, "a.obj",
                    [](Count corners) { return kOneFace + "f" + repeated(" 1", corners); });
    program.tryEdge(kObjLineLimit.most, "a.obj",
                    [](Count lines) { return kOneFace + repeated("s 0\n", lines - 4); });
    program.put("b.obj", kOneFace + repeated("t a 8192/8192/8192\n", 10'000));
    program.expect("b.obj", "");
    program.put("many.mtl", numbered("newmtl {}\n", kMaterialLimit.most + 1));
    program.put("b.obj", "mtllib many.mtl\n");
    CHECK(has(program.read("b.obj").err, "many.mtl:4097:1: error: this is over the limit of 4096 materials"));
    program.put("one.mtl", "");
    program.tryEdge(kNamedFileLimit.most, "a.obj", [](Count files) {
        std::string text = kOneFace;
        for (Count file = 0; file < files; ++file) {
            text += "mtllib ." + repeated("/", 1 + file / 64) + repeated("./", file % 64) + "one.mtl\n";
        }
        return text;
    });

    program.tryEdge(
        kMaterialLimit.most, "a.gltf",
        [](Count count) { return gltfAround(R"("materials": )" + listOf("{}", count)); }, "needs scene 0");
    program.tryEdge(
        kGltfValueLimit.most, "a.gltf",
        [](Count values) { return gltfAround(R"("nodes": )" + listOf("{}", values - 4)); }, "needs scene 0");
    program.tryEdge(
        kGltfBufferLimit.most, "a.glb",
        [](Count bytes) {
            return glbOf(
                gltfAround(R"("buffers": )" + listOf(R"({"byteLength": 65536})", (bytes >> 16) + bytes % 2)),
                std::string(65536, '\0'));
        },
        "needs scene 0");
    program.put("b.gltf",
                gltfAround(R"("scenes": [{"nodes": [)" + numbered("{},", 999) + R"(999]}], "nodes": )" +
                           listOf(R"({"mesh": 0})", 1000) + R"(, "meshes": [{"primitives": )" +
                           listOf(R"({"attributes": {}})", 1000) + "}]"));
    program.expect("b.gltf", "placed primitives");
}

TEST_CASE("Limits: replays and territory") {
    const CappedProgram program;
    program.tryEdge(kMostReplayTicks, "a.replay.json",
                    [](Count ticks) { return fmt::format(R"({{"ticks": {}, "events": []}})", ticks); });
    // Each of these would cover the 128x128 grid. They fall outside it, so that the test is quick.
    const std::string splash = R"({"type": "paint", "team": "blue", "x": 999, "z": 0, "radius": 1024})"
                               "\n";
    program.tryEdge(kPaintedCellLimit.most, "a.jsonl",
                    [&](Count cells) { return repeated(splash, (cells >> 14) + cells % 2); });
    program.put("a.stream", R"({"type": "territory_update", "tick": 60, "delta": )" +
                                listOf("0", kDeltaLimit.most + 1) + "}");
    program.expect("a.stream", fmt::format("limit of {} bytes in a delta", kDeltaLimit.most));
}
