#include "tests/support/dungeons.h"

namespace mapkiln {

TEST_CASE("Baked C with CRLF line ends is current, but a binary table so changed is not") {
    const TempFolder scratch;
    const std::string map = scratch.write("map.txt", "............\n");
    const std::vector<std::string> bake{"bake", map, "-o", scratch / "", "--emit", "map,bin"};
    std::vector<std::string> verify = bake;
    verify.emplace_back("--verify");
    REQUIRE(mapkilnCommand(bake).status == 0);
    runInFolder(scratch, R"(sed -i 's/$/\r/' map_data.c map_data.h)");
    const std::string checkedOut = readFile(scratch / "map_data.c").bytes;
    CHECK(mapkilnCommand(verify).status == 0);
    CHECK_THAT(mapkilnCommand(bake).err, !Contains("wrote"));
    CHECK(readFile(scratch / "map_data.c").bytes == checkedOut);

    for (const std::string& changed : {checkedOut + "\r\n", checkedOut.substr(0, checkedOut.size() - 2),
                                       checkedOut.substr(0, checkedOut.rfind("};"))}) {
        scratch.write("map_data.c", changed);
        CHECK_THAT(mapkilnCommand(verify).out, Contains("map_data.c: error"));
    }
    std::string table = readFile(scratch / "l1.bin").bytes;
    scratch.write("l1.bin", table.insert(table.find('\n'), "\r"));
    CHECK_THAT(mapkilnCommand(verify).out, Contains("l1.bin: error"));
}

TEST_CASE("Levels with long names get macros that cc65 can tell apart, and keep the long ones elsewhere",
          "[tools]") {
    const TempFolder scratch;
    const std::string stem(70, 'a');
    REQUIRE(mapkilnCommand({"link", scratch.write("1" + stem + ".txt", "..\n"),
                            scratch.write("2" + stem + ".txt", "..\n"), "-o", scratch / "game.kiln.json"})
                .status == 0);
    REQUIRE(
        mapkilnCommand({"bake", scratch / "game.kiln.json", "-o", scratch / "", "--emit", "map"}).status ==
        0);
    skipWithout("cl65");
    CHECK_THAT(runInFolder(scratch, "cl65 -t nes -O -c -o data.o map_data.c"), IsEmpty());
    CHECK(runInFolder(scratch, "grep -cE '^#define MAP_AT_[0-9A-F]{8}_[A-Z_]{45}_[XY] ' map_data.h") ==
          "4\n");
    CHECK_THAT(readFile(scratch / "map_data.h").bytes, Contains("#define MAP_AT_2" + std::string(70, 'A')));
}

TEST_CASE("Text that XML cannot hold is refused in a .tmx, and kept in a .tmj") {
    const std::string text = GENERATE("a\x01z", "a\x1Fz", "a\xEF\xBF\xBFz");
    const bool isId = GENERATE(false, true);
    Map map = drawnDungeon({"S."});
    map.entities[isId ? text : "note"] = {EntityType::Note, {{1, 0}}, isId ? "plain" : text};
    const TempFolder scratch;
    saveMap(map, scratch / "map.kiln.json");
    const Outcome refused = mapkilnCommand({"convert", scratch / "map.kiln.json", scratch / "map.tmx"});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Contains("map.tmx: error: the text \"a"));
    CHECK_THAT(scratch / "map.tmx", !Exists());
    REQUIRE(mapkilnCommand({"convert", scratch / "map.kiln.json", scratch / "map.tmj"}).status == 0);
    CHECK(loadMap(scratch / "map.tmj").entities == map.entities);
}

} // namespace mapkiln
