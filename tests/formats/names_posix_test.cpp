#include "formats/baked/emitter.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// Each means something in C, XML, HTML, Make or a shell, or is not UTF-8.
const std::vector<std::string> kAwkwardNames{"a*/b", "a?\?/b", "a\nb", "a\\b", "a\\", "<b>&\"'",   "$(a) @^",
                                             "a#b",  "a:b",    "a b",  "a;b",  "a|b", "a\xFF\xC0z"};

/// With the name wherever a map can hold one. Its art is there to be read.
Map mapNamed(const std::string& name, const TempFolder& scratch) {
    Map map = generateMap(kRooms, kRooms.geometry, 1);
    scratch.write(name + ".obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    map.settings.art.bindings["tree"] = {name + ".obj"};
    map.settings.accepted = {{name, {{0, 0}}}};
    map.settings.foreignKeys = {{name, "1"}};
    return map;
}

} // namespace

TEST_CASE("No name in a map reaches baked files or the formats of other tools") {
    const TempFolder scratch;
    const auto everythingOf = [&](const std::string& name) {
        const Map map = mapNamed(name, scratch);
        BakeRequest request{.emitters = {}, .prefix = "own", .mapFolder = scratch / ""};
        for (const Emitter& emitter : allEmitters()) {
            request.emitters.emplace_back(emitter.name);
        }
        std::string all;
        for (const BakedFile& file : bakeFiles(Baker(map), request).files) {
            all += file.name + file.bytes;
        }
        for (const MapFormat& format : mapFormats().subspan(1)) {
            all += format.write == nullptr ? "" : format.write(map);
        }
        return all;
    };
    const std::string plain = everythingOf("plain");
    for (const std::string& name : kAwkwardNames) {
        CAPTURE(name);
        CHECK(everythingOf(name) == plain);
        CHECK_THROWS_AS(bakeFiles(Baker(mapNamed("plain", scratch)), {{"map"}, false, name}), BakeRefused);
    }
}

TEST_CASE("The names of a file and of its layer do not reach what is baked") {
    const TempFolder scratch;
    const auto bakedFrom = [&](const std::string& file, const std::string& layer) {
        const std::string path = scratch.write(
            file + ".tmx", "<map><layer name='" + layer +
                               "' width='2' height='1'><data encoding='csv'>0,1</data></layer></map>");
        REQUIRE(mapkilnCommand({"bake", path, "--screen", "2x1", "-o", scratch / "out"}).status == 0);
        return readFile(scratch / "out/map_data.c").bytes + readFile(scratch / "out/map_data.h").bytes;
    };
    const std::string plain = bakedFrom("plain", "plain");
    for (const std::string& name : kAwkwardNames) {
        CHECK(bakedFrom(name, "*/ ?\?/&#10;#error &lt;\xFF") == plain);
    }
}

TEST_CASE("Names come back from a native map as they were, and what is not UTF-8 is replaced") {
    const TempFolder scratch;
    for (const std::string& name : kAwkwardNames) {
        CAPTURE(name);
        const Map back = readKilnJson({"a.kiln.json", writeKilnJson(mapNamed(name, scratch))}, {}).map;
        CHECK(back == mapNamed(name.find('\xFF') != std::string::npos ? "a\uFFFD\uFFFDz" : name, scratch));
    }
}

TEST_CASE("A map's name is text in the playtest page") {
    const TempFolder scratch;
    const std::string path = scratch / "<script>&\"\x01.kiln.json";
    saveMap(generateMap(kRooms, kRooms.geometry, 1), path);
    REQUIRE(mapkilnCommand({"playtest", path, "--seeds", "1", "--ticks", "1", "--report", scratch / "a.html"})
                .status == 0);
    const std::string page = readFile(scratch / "a.html").bytes;
    CHECK_THAT(page, Contains("<h1>How &lt;script&gt;&amp;\"&#01;.kiln.json plays</h1>"));
    CHECK_THAT(page, !Contains("<script"));
}

TEST_CASE("An output whose name would be more than a name in a depfile is refused before anything is baked") {
    const TempFolder scratch;
    saveMap(mapNamed("plain", scratch), scratch / "a.kiln.json");
    const auto bakeInto = [&](const std::string& name) {
        return mapkilnCommand(
            {"bake", scratch / "a.kiln.json", "-o", scratch / name, "--depfile", scratch / "d"});
    };
    for (const std::string name : {"a;touch b", "a|b", "a\nb", "a\rb", "a\\b"}) {
        CAPTURE(name);
        const Outcome outcome = bakeInto(name);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Contains(name + "/map_data.c: error: a depfile cannot name"));
        CHECK_THAT(scratch / name, !Exists());
    }
    CHECK_THAT(bakeInto("a=b").err, Contains("may misread"));
    CHECK_THAT(bakeInto("a b").err, !Contains("may misread"));
}
