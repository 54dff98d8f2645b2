#include "formats/io/png.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// Screen 2,2 has two doors.
Map twoDoors() {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    for (const Cell cell : map.geometry().cellsOf({2, 2}).inset(-1)) {
        if (!map.geometry().cellsOf({2, 2}).inset(1).contains(cell)) {
            map.terrain.set(cell, Tile::Wall);
        }
    }
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {39, 33});
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {59, 33});
    return map;
}

Map walled(Map map, Cell cell) {
    map.terrain.set(cell, Tile::Wall);
    return map;
}

Outcome merged(const Scratch& scratch, const Map& base, const Map& ours, const Map& theirs) {
    saveMap(base, scratch / "base.kiln.json");
    saveMap(ours, scratch / "ours.kiln.json");
    saveMap(theirs, scratch / "theirs.kiln.json");
    return mapkilnCommand({"merge", scratch / "base.kiln.json", scratch / "ours.kiln.json",
                           scratch / "theirs.kiln.json", "-o", scratch / "out.kiln.json"});
}

Picture pictureIn(const std::string& path) {
    return readPng(readFile(path), [](std::int64_t width, std::int64_t height) {
        return Size{static_cast<int>(width), static_cast<int>(height)};
    });
}

} // namespace

TEST_CASE("diff lists cells by screen, settings and findings, and draws them") {
    const Scratch scratch;
    Map after = walled(twoDoors(), {1, 7});
    after.settings.tunables.tankSpeed = 20;
    saveMap(twoDoors(), scratch / "a.txt");
    saveMap(after, scratch / "b.kiln.json");
    const Outcome diff =
        mapkilnCommand({"diff", scratch / "a.txt", scratch / "b.kiln.json", "--png", scratch / "d.png"});
    CHECK(diff.status == 1);
    CHECK(diff.out.starts_with(
        "screen 0,0: 1 cell walled\n  walled: 1,7\ntank_speed: 16 -> 20\nnew error: Start 0"));
    CHECK(pictureIn(scratch / "d.png").size() == Size{640, 480});
    CHECK(mapkilnCommand({"diff", scratch / "a.txt", scratch / "a.txt"}).status == 0);
}

TEST_CASE("merge joins edits to one row, names a conflict, and reports an error that neither side had") {
    const Scratch scratch;
    const Map base = twoDoors();
    CHECK(merged(scratch, base, walled(base, {5, 5}), walled(base, {6, 5})).status == 0);
    CHECK(loadMap(scratch / "out.kiln.json") == walled(walled(base, {5, 5}), {6, 5}));

    Map ours = base;
    Map theirs = walled(base, {6, 5});
    ours.entities[startId(0)].cell = {2, 2};
    theirs.entities[startId(0)] = {{3, 3}, Compass::North};
    const Outcome conflict = merged(scratch, base, ours, theirs);
    CHECK(conflict.status == 1);
    CHECK(has(conflict.out, "conflict: start 0: it was 1,7; ours is 2,2; theirs is 3,3"));
    CHECK(loadMap(scratch / "out.kiln.json").entities[startId(0)] == Entity{{2, 2}, Compass::North});

    const Outcome sealed = merged(scratch, base, walled(base, {40, 33}), walled(base, {59, 33}));
    CHECK(sealed.status == 1);
    CHECK(has(sealed.out, "[screen-island]"));
}

TEST_CASE("merge works as git's merge driver") {
    const Scratch scratch;
    const auto git = [&](const std::string& commands) {
        return std::system(
            fmt::format("cd '{}' && export HOME=$PWD && ({}) >/dev/null 2>&1", scratch / "", commands)
                .c_str());
    };
    scratch.write(".gitattributes", "*.kiln.json merge=mapkiln\n");
    saveMap(twoDoors(), scratch / "w.kiln.json");
    REQUIRE(git("git init -b one && git config user.name test && git config user.email test && git add . && "
                "git commit -m base && git branch two && git config merge.mapkiln.driver \"'" MAPKILN_PROGRAM
                "' merge %O %A %B -o %A\"") == 0);
    saveMap(walled(twoDoors(), {5, 5}), scratch / "w.kiln.json");
    REQUIRE(git("git commit -am ours && git checkout two") == 0);
    saveMap(walled(twoDoors(), {6, 5}), scratch / "w.kiln.json");
    CHECK(git("git commit -am theirs && git merge --no-edit one") == 0);
    CHECK(loadMap(scratch / "w.kiln.json") == walled(walled(twoDoors(), {5, 5}), {6, 5}));
}

TEST_CASE("render draws walls, an overlay and a route") {
    const Scratch scratch;
    const std::string map = scratch.write("a.txt", "#####\n#...#\n#####\n#.###\n");
    const Outcome render = mapkilnCommand({"render", map, "--screen", "5x4", "-o", scratch / "a.png",
                                           "--scale", "4", "--overlay", "regions", "--route", "1,1:3,1"});
    CHECK(has(render.out, "route: 2 steps"));
    const Picture picture = pictureIn(scratch / "a.png");
    CHECK(picture[{10, 6}] == Colour::hex(0xFFFFFF));
    CHECK(picture[{6, 14}].red > 2 * picture[{6, 14}].blue);
    CHECK(picture[{2, 2}] == Colour::hex(0x8996A6));
}

TEST_CASE("A picture is not written under the name of another format") {
    const Scratch scratch;
    const std::string map = scratch.write("a.txt", "###\n#.#\n");
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.jpg"}).status == 2);
    CHECK(mapkilnCommand({"diff", map, map, "--screen", "3x2", "--png", scratch / "a.jpg"}).status == 2);
    CHECK(!std::filesystem::exists(scratch / "a.jpg"));
    CHECK(mapkilnCommand({"render", map, "--screen", "3x2", "-o", scratch / "a.PNG"}).status == 0);
}

TEST_CASE("Findings point at their cell in the file, whatever its format") {
    const Scratch scratch;
    const Map map = walled(twoDoors(), {1, 7});
    for (const auto& [name, wall] :
         {std::pair("a.txt", '#'), std::pair("a.kiln.json", '#'), std::pair("a.csv", '1'),
          std::pair("a.tmx", '1'), std::pair("a.tmj", '1'), std::pair("a.map", '@')}) {
        saveMap(map, scratch / name);
        const std::string out = mapkilnCommand({"check", scratch / name}).out;
        CAPTURE(out);
        Place place;
        REQUIRE(std::sscanf(out.c_str() + (scratch / name).size(), ":%d:%d: error: Start 0", &place.line,
                            &place.column) == 2);
        std::string bytes = readFile(scratch / name).bytes;
        std::size_t offset = 0;
        while (placeOf(bytes, offset) != place && offset < bytes.size()) {
            ++offset;
        }
        REQUIRE(bytes[offset] == wall);
        bytes[offset] = wall == '1' ? '0' : '.';
        CHECK(importMap({name, bytes}).map == twoDoors());
    }
}

TEST_CASE("A file that holds more than its map is not written over") {
    const Scratch scratch;
    const std::string source = "int main() {}\nint Tiles00[1][2] = {{1, 0}};\n";
    const std::string path = scratch.write("game.cpp", source);
    CHECK(mapkilnCommand({"fix", path, "-o", path}).status == 2);
    CHECK(mapkilnCommand({"convert", sourcePath("samples/rooms.kiln.json"), path}).status == 2);
    CHECK(mapkilnCommand({"diff", path, path, "--png", path}).status == 2);
    CHECK(mapkilnCommand({"playtest", path, "--report", path}).status == 2);
    CHECK(fileHolds(path, source));
    for (int time = 0; time < 2; ++time) {
        CHECK(mapkilnCommand({"convert", path, scratch / "own.tmx"}).status == 0);
    }
}

TEST_CASE("fix says what it did, and touches warnings only when told") {
    const Scratch scratch;
    const std::string sealed = sourcePath("tests/data/faults/sealed-room.txt");
    CHECK(mapkilnCommand({"fix", sealed, "-o", scratch / "a.txt"}).out ==
          "In all: nothing changed. Left: 0 errors, 1 warning.\n");
    CHECK(has(mapkilnCommand({"fix", sealed, "-o", scratch / "a.txt", "--only", "pocket"}).out,
              ": Carve a way in (1 cell opened)"));
    CHECK(mapkilnCommand({"check", "--strict", scratch / "a.txt"}).status == 0);
}

TEST_CASE("bake verifies, lists what it read, and leaves current files alone") {
    const Scratch scratch;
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
