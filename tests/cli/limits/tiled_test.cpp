#include "tests/cli/limits/capped_program.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

std::string tmxAround(const std::string& inside) {
    return "<map>" + kOneCellLayer + inside + "</map>";
}

std::string levelOfSide(int side) {
    return fmt::format(R"({{"worldX": 0, "worldY": 0, "layerInstances": [{{"__type": "IntGrid",
"__identifier": "a", "__gridSize": 8, "__cWid": {0}, "__cHei": {0}, "intGridCsv": {1}}}]}})",
                       side, listOf("1", side * side));
}

std::string withPatterns(const std::string& expression, Count count) {
    return R"({"patterns": )" + listOf(R"({"regexp": ")" + expression + "\"}", count) + "}";
}

} // namespace

TEST_CASE("Limits: XML markup") {
    const CappedProgram program;
    // The map round these has nine marks, and text between tags costs the most.
    program.tryEdge(kXmlMarkLimit.max, "a.tmx",
                    [](Count marks) { return tmxAround(repeated("<a/>x", marks - 9)); });
}

TEST_CASE("Limits: nested groups") {
    const CappedProgram program;
    program.tryEdge(kNestingLimit.max, "a.tmx", [](Count depth) {
        return tmxAround(repeated("<group>", depth) + repeated("</group>", depth));
    });
}

TEST_CASE("Limits: layers") {
    const CappedProgram program;
    program.tryEdge(
        kLayerLimit.max, "a.tmx", [](Count layers) { return tmxAround(repeated("<layer/>", layers - 1)); },
        "choose with --layer");
    program.tryEdge(
        kLayerLimit.max, "a.tmj",
        [](Count layers) { return tmjOfLayers(listOf(R"({"type": "tilelayer"})", layers)); },
        "choose with --layer");
}

TEST_CASE("Limits: a layer's name") {
    const CappedProgram program;
    program.tryEdge(kLayerNameLimit.max, "a.tmx",
                    [](Count bytes) { return tmxAround("<group name='" + repeated("x", bytes) + "'/>"); });
}

TEST_CASE("Limits: objects") {
    const CappedProgram program;
    program.tryEdge(kTiledPartLimit.max, "a.tmx", [](Count objects) {
        return tmxAround("<objectgroup>" + repeated("<object/>", objects) + "</objectgroup>");
    });
}

TEST_CASE("Limits: compressed cells") {
    const CappedProgram program;
    program.tryEdge(kUnpackedCellLimit.max, "a.tmx", [](Count cells) {
        // A zstd frame of 32 blocks, each of which repeats the byte 1 for 128 KiB.
        const std::string full = "<chunk x='0' y='0' width='1024' height='1024'>KLUv/QA4" +
                                 repeated("AgAQAQIAEAECABAB", 10) + "AgAQAQMAEAE=</chunk>";
        return "<map><layer><data encoding='base64' compression='zstd'>" + repeated(full, cells >> 20) +
               repeated("<chunk x='0' y='0' width='1' height='1'/>", cells % 2) + "</data></layer></map>";
    });
}

TEST_CASE("Limits: a layer with too many values") {
    const CappedProgram program;
    program.put("b.tmx", "<map><layer width='1' height='1'><data encoding='csv'>" +
                             repeated("1,", kIsSanitized ? 2 : 30'000'000) + "</data></layer></map>");
    program.expect("b.tmx", "one too many");
}

TEST_CASE("Limits: a world's maps") {
    const CappedProgram program;
    program.put("m_0_0.tmx", kOneCellMap);
    program.tryEdge(kMemberLimit.max, "a.world", [](Count maps) { return worldOf("m_0_0.tmx", maps); });
    program.tryEdge(kMemberLimit.max, "a.ldtk",
                    [](Count levels) { return R"({"levels": )" + listOf(levelOfSide(1), levels) + "}"; });
}

TEST_CASE("Limits: the cells of a world's maps") {
    const CappedProgram program;
    // Two tiles far apart make a million cells.
    program.put("wide.tmx",
                "<map><layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                "<chunk x='1023' y='1023' width='1' height='1'>1</chunk></data></layer></map>");
    program.tryEdge(kUnpackedCellLimit.max, "a.world",
                    [](Count cells) { return worldOf("wide.tmx", (cells >> 20) + cells % 2); });
}

TEST_CASE("Limits: the bytes of a world's maps") {
    const CappedProgram program;
    program.put("long.tmx", kOneCellMap + std::string((1 << 22) - kOneCellMap.size(), ' '));
    program.tryEdge(kNamedBytesLimit.max, "a.world",
                    [](Count bytes) { return worldOf("long.tmx", (bytes >> 22) + bytes % 2); });
}

TEST_CASE("Limits: the number and length of a world's patterns") {
    const CappedProgram program;
    program.put("m_0_0.tmx", kOneCellMap);
    program.tryEdge(kPatternLimit.max, "a.world",
                    [&](Count patterns) { return withPatterns("m_(.)_(.)", patterns); });
    program.tryEdge(kPatternLengthLimit.max, "a.world",
                    [&](Count bytes) { return withPatterns("m_(.)_(.)|" + repeated("x", bytes - 10), 1); });
}

TEST_CASE("Limits: patterns that would run for ever") {
    const CappedProgram program;
    program.put(repeated("a", 200) + "!", "");
    program.put("b.world", withPatterns("(a+)+$", 1));
    program.expect("b.world", fmt::format("limit of {} steps", kPatternStepLimit.max));
    program.put("b.world", withPatterns("((((){99}){99}){99}){99}", 1));
    program.expect("b.world", "too large");
}

TEST_CASE("Limits: objects made from a large template") {
    const CappedProgram program;
    program.put("big.tx", "<template><object name='" + repeated("x", 1 << 20) + "'/></template>");
    program.put("b.tmx", tmxAround("<objectgroup>" + repeated("<object template='big.tx'/>", 2000) +
                                   "</objectgroup>"));
    program.expect("b.tmx", fmt::format("limit of {} bytes", kObjectBytesLimit.max));
}

TEST_CASE("Limits: different values") {
    const CappedProgram program;
    std::string values;
    for (int value = 0; value < 300 * 300; ++value) {
        values += fmt::format("{},", value);
    }
    program.put("b.tmx", "<map><layer width='300' height='300'><data encoding='csv'>" + values +
                             "</data></layer></map>");
    program.expect("b.tmx", fmt::format("limit of {} different", kValueLimit.max));
}

TEST_CASE("Limits: a linked map's sources") {
    const CappedProgram program;
    program.put("m.tmx", kOneCellMap);
    program.tryEdge(kLinkedSourceLimit.max, "a.kiln.json", [](Count sources) {
        return R"({"format": "mapkiln-map", "version": 2, "link": {"sources": )" +
               listOf(R"("m.tmx")", sources) + "}}";
    });
}

TEST_CASE("Limits: classes that contain themselves, or stand for too many values") {
    const CappedProgram program;
    const auto classOf = [](int number, int inner) {
        return fmt::format(R"({{"name": "C{0}", "type": "class", "members": [
{{"name": "a", "type": "class", "propertyType": "C{1}", "value": {{}}}},
{{"name": "b", "type": "class", "propertyType": "C{1}", "value": {{}}}}]}})",
                           number, inner);
    };
    program.put("b.tmx", tmxAround("<objectgroup><object type='C0'/></objectgroup>"));
    program.put("a.tiled-project", R"({"propertyTypes": [)" + classOf(0, 0) + "]}");
    CHECK_THAT(program.read("b.tmx").err,
               Contains("a.tiled-project:") && Contains("does a class contain itself?"));
    std::string doubling = classOf(0, 1);
    for (int number = 1; number < 60; ++number) {
        doubling += "," + classOf(number, number + 1);
    }
    program.put("a.tiled-project", R"({"propertyTypes": [)" + doubling + "]}");
    CHECK_THAT(program.read("b.tmx").err, Contains(fmt::format("limit of {} bytes", kObjectBytesLimit.max)));
}

TEST_CASE("Limits: objects of a class with a large default") {
    const CappedProgram program;
    program.put(
        "a.tiled-project",
        R"({"propertyTypes": [{"name": "Big", "type": "class", "members": [{"name": "a", "value": ")" +
            repeated("x", 1 << 20) + R"("}]}]})");
    program.put("b.tmx",
                tmxAround("<objectgroup>" + repeated("<object type='Big'/>", 2000) + "</objectgroup>"));
    program.expect("b.tmx", fmt::format("limit of {} bytes", kObjectBytesLimit.max));
}
