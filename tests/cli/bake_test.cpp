#include "formats/io/files.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("bake refuses errors unless forced, and tables over the byte bound even then") {
    const TempFolder scratch;
    CHECK(mapkilnCommand({"bake", faultPath("wall-on-nest.txt"), "-o", scratch / "a"}).status == 1);
    CHECK_FALSE(std::filesystem::exists(scratch / "a"));
    CHECK(mapkilnCommand({"bake", faultPath("wall-on-nest.txt"), "-o", scratch / "a", "--force"}).status ==
          0);
    CHECK(std::filesystem::exists(scratch / "a/map_data.c"));
    CHECK(mapkilnCommand({"bake", faultPath("corridor-255.txt"), "--screen", "32x24", "-o", scratch / "b",
                          "--force", "--emit", "map,bin"})
              .status == 1);
    CHECK_FALSE(std::filesystem::exists(scratch / "b"));
}

TEST_CASE("bake verifies, lists what it read, and leaves current files alone") {
    const TempFolder scratch;
    const std::string map = scratch / "1 my-map #$.kiln.json";
    saveMap(generateMap(kRooms, kRooms.geometry, 1), map);
    const std::vector<std::string> bake{"bake", map, "-o", scratch / "out", "--emit", "map,l2"};
    const auto with = [&](std::vector<std::string> more) {
        more.insert(more.begin(), bake.begin(), bake.end());
        return mapkilnCommand(more);
    };
    CHECK(with({"--verify"}).status == 1);
    CHECK_FALSE(std::filesystem::exists(scratch / "out"));
    CHECK(with({"--depfile", scratch / "map.d"}).status == 0);
    CHECK(readFile(scratch / "map.d").bytes.ends_with("/1\\ my-map\\ \\#$$.kiln.json\n"));
    CHECK(with({"--verify"}).status == 0);
    CHECK_FALSE(has(with({}).err, "wrote"));
    saveMap(generateMap(kRooms, kRooms.geometry, 2), map);
    CHECK(with({"--verify"}).status == 1);
    CHECK(with({"--prefix", "1 my-map"}).status == 2);
}
