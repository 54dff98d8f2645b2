#include "formats/io/png.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"
#include "tests/support/tiled.h"

#include <fmt/format.h>

#include <locale>

using namespace mapkiln;

namespace {

using Lines = std::vector<std::string>;

/// With screens of one cell, nothing is padded.
Lines gridIn(const std::string& name, const std::string& bytes, ImportOptions options = {}) {
    options.screenSize = Size{1, 1};
    return rowsOf(importMap({name, bytes}, options).map.terrain.tiles());
}

std::string complaintOf(const std::string& name, const std::string& bytes,
                        const ImportOptions& options = {}) {
    try {
        gridIn(name, bytes, options);
    } catch (const FileError& error) {
        return error.what();
    }
    return "no complaint";
}

std::string tmxWith(const std::string& inside, const std::string& attributes = "") {
    return fmt::format(R"(<?xml version="1.0"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" {}>
<tileset firstgid="1" source="missing.tsx"/>{}</map>)",
                       attributes, inside);
}

std::string csvLayer(const std::string& name, const std::string& data) {
    return fmt::format(R"(<layer name="{}" width="2" height="2"><data encoding="csv">{}</data></layer>)",
                       name, data);
}

std::string ldtkLevel(int x, int depth, const std::string& layers) {
    return fmt::format(R"({{"worldX": {}, "worldY": 0, "worldDepth": {}, "layerInstances": {}}})", x, depth,
                       layers);
}

const std::string kLdtkLayers =
    R"([{"__type": "Entities", "__identifier": "Things"}, {"__type": "IntGrid", "__identifier": "Ground", "__gridSize": 8, "__cWid": 2, "__cHei": 1, "intGridCsv": [2, 0]}])";

} // namespace

TEST_CASE("A bad tile in a CSV layer is named with its line and column, however the lines end") {
    for (const std::string end : {"\n", "\r\n", "&#13;\n"}) {
        const auto complaintWith = [&](std::string_view row) {
            return complaintOf("a.tmx", tmxWith(csvLayer("a", fmt::format("{0}1,1,{0}{1}{0}", end, row))));
        };
        CAPTURE(end);
        CHECK(complaintWith("1, 2.5") == "a.tmx:5:4: '2.5' is not the number of a tile");
        CHECK(complaintWith("1,99999999999,") == "a.tmx:5:3: '99999999999' is not the number of a tile");
        CHECK(complaintWith("1,0,1") == "a.tmx:5:5: this tile is one too many: 2x2 cells need 4");
    }
}

TEST_CASE("One Tiled grid reads the same in every encoding, without its flags or its tileset") {
    const Lines wanted{"##", "#."};
    for (const char* data : {"1,2147483649,268435457,0", "\n1,1,\n1,0,\n", "\r\n1,1,\r\n1,0\r\n"}) {
        CHECK(gridIn("a.tmx", tmxWith(csvLayer("a", data))) == wanted);
    }
    CHECK(
        gridIn(
            "a.tmx",
            tmxWith(
                R"(<layer width="2" height="2"><data><tile gid="1"/><tile gid="1"/><tile gid="1"/><tile/></data></layer>)")) ==
        wanted);
    for (const auto& [compression, data] : std::vector<std::pair<std::string, std::string>>{
             {"", "AQAAAAEAAIABAAAQAAAAAA=="},
             {"zlib", "eJxjZGBgYGRgaABiASCTAQAFBACU"},
             {"gzip", "H4sIAAAAAAACA2NkYGBgZGBoAGIBIJMBAPgBaRMQAAAA"},
             {"zstd", "KLUv/SAQgQAAAQAAAAEAAIABAAAQAAAAAA=="}}) {
        CAPTURE(compression);
        CHECK(
            gridIn(
                "a.tmx",
                tmxWith(fmt::format(
                    R"(<layer width="2" height="2"><data encoding="base64" compression="{}"> {} </data></layer>)",
                    compression, data))) == wanted);
        const auto tmj = [&, packing = compression, text = data](int width) {
            return fmt::format(
                R"({{"layers": [{{"type": "tilelayer", "width": {}, "height": 2, "compression": "{}", "data": "{}"}}]}})",
                width, packing, text);
        };
        CHECK(gridIn("a.json", tmj(2)) == wanted);
        CHECK_THAT(complaintOf("a.tmj", tmj(1)), Contains("damaged"));
        CHECK_THAT(complaintOf("a.tmj", tmj(3)), Contains("damaged"));
    }
}

TEST_CASE("An infinite map is the box round its tiles, wherever they are") {
    const std::string chunks =
        R"(<layer><data encoding="csv"><chunk x="-2" y="900" width="2" height="1">0,1</chunk><chunk x="0" y="900" width="3" height="2">1,0,0,0,1,0</chunk></data></layer>)";
    CHECK(gridIn("a.tmx", tmxWith(chunks, R"(infinite="1")")) == Lines{"##.", "..#"});
}

TEST_CASE("A layer is found in groups, taken by a plain name, or asked for") {
    CHECK(gridIn("a.tmx", tmxWith("<group><group>" + csvLayer("a", "1,0,0,0") + "</group></group>")) ==
          Lines{"#.", ".."});
    const std::string decor = csvLayer("Wall decorations", "0,0,0,7");
    CHECK(gridIn("a.tmx", tmxWith(decor + csvLayer("Collision Layer", "1,0,0,0"))) == Lines{"#.", ".."});
    CHECK_THAT(complaintOf("a.tmx", tmxWith(decor + csvLayer("Floor", "1,0,0,0"))),
               Contains(R"(among "Wall decorations", "Floor")"));
    CHECK_THAT(complaintOf("a.tmx", tmxWith(csvLayer("Walls", "0,0,0,0") + csvLayer("Collision", "1,0,0,0"))),
               Contains("--layer"));
    const std::string twins = tmxWith(csvLayer("a", "1,0,0,0") + csvLayer("a", "0,5,9,4"));
    CHECK_THAT(complaintOf("a.tmx", twins, {.layers = {"a"}}), Contains("more than one"));
    CHECK(gridIn("a.tmx", twins, {.layers = {"a#2"}, .walls = WallValues::parse("1,5-9")}) ==
          Lines{".#", "#."});
}

TEST_CASE("A world's members are placed by list and by pattern, and a missing one is named") {
    const TempFolder scratch;
    scratch.write("café.tmx", tmxWith(csvLayer("a", "1,0,0,0")));
    scratch.write("p_1_0.tmx", tmxWith(csvLayer("b", "0,0,0,1")));
    const std::string world =
        R"json({"maps": [{"fileName": "café.tmx", "x": -16, "y": 0}], "patterns": [{"regexp": "p_(\\d+)_(\\d+)\\.tmx", "multiplierX": 16, "multiplierY": 16, "offsetX": -8}]})json";
    CHECK(gridIn(scratch / "a.world", world) == Lines{"#.#..", "..#.#"});
    CHECK(gridIn(scratch / "a.world", world, {.layers = {"a"}, .gaps = Tile::Open}) ==
          Lines{"#....", "....#"});
    CHECK_THAT(complaintOf(scratch / "a.world", world, {.layers = {"typo"}}),
               Contains("no map of this world"));
    CHECK_THAT(complaintOf(scratch / "a.world", R"({"maps": [{"fileName": "gone.tmx", "x": 0, "y": 0}]})"),
               Contains("gone.tmx"));
}

TEST_CASE("LDtk levels are laid out by position or in a line, at one depth, from files of their own too") {
    const std::string levels = fmt::format(R"("levels": [{}, {}, {}])", ldtkLevel(-16, 0, kLdtkLayers),
                                           ldtkLevel(8, 0, kLdtkLayers), ldtkLevel(0, 1, kLdtkLayers));
    CHECK(gridIn("a.ldtk", "{" + levels + "}") == Lines{"#.##."});
    CHECK(gridIn("a.ldtk", "{" + levels + "}", {.depth = 1}) == Lines{"#."});
    CHECK(gridIn("a.ldtk",
                 R"({"levels": [], "worlds": [{"identifier": "W", "worldLayout": "LinearVertical", )" +
                     levels + "}]}") == Lines{"#.", "#."});

    const TempFolder scratch;
    const std::string project =
        R"({"levels": [)" + ldtkLevel(0, 0, R"(null, "externalRelPath": "é.ldtkl")") + "]}";
    CHECK_THAT(complaintOf(scratch / "a.ldtk", project), Contains("é.ldtkl"));
    scratch.write("é.ldtkl", R"({"layerInstances": )" + kLdtkLayers + "}");
    CHECK(gridIn(scratch / "a.ldtk", project) == Lines{"#."});
}

TEST_CASE("CSV and text read the same however they are saved") {
    for (const char* bytes : {"1,1,0\n0,1,0\n", "\uFEFF1;1;0\r\n0;1;0\r\n\r\n", "1,1,0,\n0,1,0,\n,,,\n",
                              "Level 1,,\n1, 1, 0\n0, 1, 0", "sep=;\n\"1\";\"1\";\"0\"\n\"0\";\"1\";\"0\"\n",
                              "1\t1\t0\n0\t1\t0\n", "1 1 0\n0 1 0\n", "0,-2147483648,-1\n-1,7,-1\n",
                              "My map 1\nX@.\n.1.\n", "##.,\n.#.,\n", "# The cellar, 3x2\n##.\n.#.\n"}) {
        CAPTURE(bytes);
        CHECK(gridIn("a.csv", bytes) == Lines{"##.", ".#."});
    }
    CHECK(gridIn("a.csv", "X,,X\n,X,\nX,,X\n") == Lines{"#.#", ".#.", "#.#"});
    CHECK_THAT(complaintOf("a.csv", "1,1\n0,1,0\n0,1,0\n"), Contains("a.csv:1:4: this row has 2 cells"));
    CHECK(gridIn("a.csv", "Cellar,,\n,,\n1,0,1\n") == Lines{"#.#"});
    for (const std::string slip : {"NaN", "Infinity", "about 1", "１"}) {
        CHECK_THAT(complaintOf("a.csv", slip + ",1,0\n0,1,0\n"), Contains("a.csv:1:1:"));
    }
    CHECK_THAT(complaintOf("a.txt", "XX\nX.X\nXXX\n"), Contains("a.txt:1:"));
    CHECK_THAT(complaintOf("a.txt", "XX\nX\nXX\n"), Contains("a.txt:2:2: this row has 1 cell, but"));
    CHECK_THAT(complaintOf("a.txt", "XX\n\nXX\n"), Contains("a.txt:2:1: this row is blank"));
    CHECK_THAT(complaintOf("a.csv", "1,0\n\n1,0\n"), Contains("a.csv:2:1: this row is blank"));
    CHECK_THAT(complaintOf("a.csv", "1,1,0\n0,,0\n"), Contains("a.csv:2:3: a value is missing"));
}

TEST_CASE("Moving AI maps give the height first, and PNGs count dark as wall and clear as floor") {
    CHECK(gridIn("a.map", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n@OTW\r\n.GS.\r\n") ==
          Lines{"####", "...."});
    CHECK_THAT(complaintOf("a.map", "type octile\nheight 99999999\nwidth 4\nmap\n"), Contains("limit"));
    Picture picture({3, 1}, Colour::hex(0x203040));
    picture[{1, 0}] = Colour::hex(0xE0D0C0);
    picture[{2, 0}] = {0, 0, 0, 0};
    CHECK(gridIn("a.png", writePng(picture)) == Lines{"#.."});
}

TEST_CASE("map_data.c is read as typed by hand") {
    std::string source = "#include \"map.h\"\n// 99, {\n#if 0\nint GRID_INIT[] = {1};\n#endif\nconst "
                         "uint32_t GRID_INIT[N * H] = { /* 1, 2 */ 0b101u, 0x8'0000UL, 010, 3, // 4\n";
    for (int word = 4; word < 240; ++word) {
        source += "0, ";
    }
    const Map map = importMap({"map_data.c", source + "};"}).map;
    CHECK(map.profile == kTankCombat4x4);
    CHECK(rowsOf(map.terrain.copy({{0, 0}, {20, 4}})) == Lines{"#.#.................", "...................#",
                                                               "...#................",
                                                               "##.................."});
    CHECK_THAT(complaintOf("a.c", source + "0};"), Contains("241 words"));
    CHECK_THAT(complaintOf("a.c", source + "1 << 2};"), Contains("a.c:7:"));
}

TEST_CASE("Tile arrays are found among other code, by column and then row") {
    const std::string source =
        "void f() { const char* s = \"Tiles00[] = {\"; uint32 Tiles00[Y][X] =\n{{1, 0}, {0, 0},}; int "
        "other[] = {X};\nuint32 Tiles_1_1[Y][X] = {{0, 0}, {0, 2}}; use(Tiles00[0]); }";
    const Import import = importMap({"game.cpp", source});
    CHECK(import.map.geometry() == Geometry{{2, 2}, {2, 2}, false});
    CHECK(rowsOf(import.map.terrain.tiles()) == Lines{"#.##", "..##", "##..", "##.#"});
    CHECK_THAT(complaintOf("a.h", "int Tiles00[3][2] = {{1, 0},\n{0},\n{1, 1}};"), Contains("a.h:2:"));
}

TEST_CASE("Every format gives back what it does not say it loses, and survives being cut short") {
    Map tanks = generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 5);
    Map moved = generateMap(kTankCombat, kTankCombat.geometry, 5);
    moved.entities[startId(2)] = {EntityType::Start, {{30, 1}}, Compass::West};
    moved.entities.at(nestId(7)).cell() = {1, 1};
    moved.settings.tunables.crowdCap = 2;
    const Map rooms = generateMap(kRooms, {{11, 1}, {4, 3}, true}, 5);
    for (const MapFormat& format : mapFormats()) {
        if (format.write == nullptr) {
            continue;
        }
        CAPTURE(format.name);
        const std::string name = "a" + std::string(format.endings.front());
        for (const Map& map : {tanks, moved, rooms}) {
            const bool isWhole = format.loses(map).empty();
            const Map back =
                importMap({name, format.write(map)},
                          {.screenSize = isWhole ? std::nullopt : std::optional(map.geometry().screenSize)})
                    .map;
            CHECK(back.terrain.tiles() == map.terrain.tiles());
            CHECK((back == map) == isWhole);
            if (format.has.layers) {
                CHECK(back == map);
            }
        }
        const std::string small = format.write(generateMap(kRooms, {{1, 1}, {4, 3}, false}, 5));
        for (std::size_t length = 0; length < small.size(); ++length) {
            REQUIRE_NOTHROW(complaintOf(name, small.substr(0, length)));
        }
    }
}

TEST_CASE("Tiled itself opens an export, and what it saves comes back whole") {
    const TempFolder scratch;
    Map map = generateMap(kTankCombat, kTankCombat.geometry, 2);
    map.entities[startId(1)] = {EntityType::Start, {{30, 1}}, Compass::South};
    for (const auto& [ours, kind, theirs] :
         {std::tuple("a.tmx", "json", "b.json"), std::tuple("a.tmj", "tmx", "b.tmx")}) {
        saveMap(map, scratch / ours);
        runTiledTool(scratch, fmt::format("tiled --export-map {} {} {}", kind, ours, theirs));
        CHECK(loadMap(scratch / theirs) == map);
    }
    CHECK_THAT(scratch / "mapkiln-tiles.png", Exists());
}

TEST_CASE("A decimal-comma locale changes no byte") {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 2);
    for (const MapFormat& format : mapFormats()) {
        if (format.write != nullptr) {
            const std::string plain = format.write(map);
            const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
            const std::string local = format.write(map);
            std::locale::global(before);
            CHECK(local == plain);
        }
    }
}

TEST_CASE("Base64 with a stray character is refused, and white space is not") {
    const auto read = [](const std::string& data) {
        return importMap({"a.tmx", R"(<map><layer width="1" height="1"><data encoding="base64">)" + data +
                                       "</data></layer></map>"},
                         {.screenSize = Size{1, 1}});
    };
    CHECK(read("\n  AQAA\n  AA==\n").map.terrain.isWall({0, 0}));
    CHECK_THROWS_WITH(read("AQ!AAAA=="), Catch::Matchers::StartsWith("a.tmx:1:"));
}
