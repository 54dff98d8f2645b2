#include "formats/import/tiled/tiled_map.h"
#include "formats/io/png.h"
#include "formats/maps/map_format.h"
#include "tests/support/sources.h"
#include "tests/support/tiled.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <vector>

using namespace mapkiln;

namespace {

using PropertyTexts = std::map<std::string, std::string>;

void writeInFolders(const TempFolder& scratch, const std::string& name, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(scratch / name).parent_path());
    scratch.write(name, text);
}

std::vector<SourceObject> objectsIn(const std::string& path) {
    std::vector<SourceObject> objects;
    SourceInfo source;
    (path.ends_with(".tmx") ? readTmxLevels
                            : readTmjLevels)(readFile(path), {}, source, [&](const SourceLevel& level) {
        for (const SourceLayer& layer : level.layers) {
            objects.insert(objects.end(), layer.objects.begin(), layer.objects.end());
        }
    });
    return objects;
}

PropertyTexts textsOf(const SourceProperties& properties) {
    PropertyTexts texts;
    for (const auto& [name, property] : properties) {
        texts[name] = property.value;
    }
    return texts;
}

std::vector<std::string> describedObjects(const std::string& path) {
    std::vector<std::string> lines;
    for (const SourceObject& object : objectsIn(path)) {
        lines.push_back(fmt::format("{} '{}' '{}' at {},{}", object.id, object.name, object.type,
                                    object.anchor.x, object.anchor.y));
        for (const auto& [name, text] : textsOf(object.properties)) {
            lines.back() += fmt::format(" {}={}", name, text);
        }
    }
    return lines;
}

ImportOptions ruledBy(const std::vector<std::string>& rules) {
    ImportOptions options;
    for (const std::string& rule : rules) {
        options.set({"rule", rule});
    }
    return options;
}

/// Where each warp ends, or "out"; or else why the map is refused.
std::string warpEndsIn(const std::string& path, const std::string& rule) {
    try {
        const Map map = loadMap(path, ruledBy({rule}));
        std::vector<std::string> ends;
        for (const auto& [id, entity] : named(map.entities)) {
            ends.push_back(entity.to()         ? toString(*entity.to())
                           : entity.isBroken() ? valueText(entity[kBrokenField])
                                               : "out");
        }
        return fmt::format("{}", fmt::join(ends, " "));
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string corridorWith(const std::string& objects) {
    return tmxOf({4, 1},
                 csvLayerOf("Walls", {4, 1}, "0,0,0,0") + "<objectgroup>" + objects + "</objectgroup>");
}

const std::string kProject = R"({"folders": ["maps"], "propertyTypes": [
{"name": "Metal", "type": "enum", "storageType": "int", "values": ["iron", "gold"]},
{"name": "Gear", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["raft", "bow", "lamp"]},
{"name": "Tags", "type": "enum", "storageType": "string", "valuesAsFlags": true, "values": ["wet", "dark"]},
{"name": "Lock", "type": "class", "useAs": ["property"], "members": [
  {"name": "key", "type": "int", "propertyType": "Metal", "value": 0}, {"name": "spends", "type": "bool", "value": true}]},
{"name": "Door", "type": "class", "useAs": ["object"], "members": [
  {"name": "lock", "type": "class", "propertyType": "Lock", "value": {"spends": false}}]},
{"name": "Body", "type": "class", "useAs": ["property"], "members": [{"name": "solid", "type": "bool", "value": true}]},
{"name": "Rock", "type": "class", "useAs": ["tile"], "members": [
  {"name": "body", "type": "class", "propertyType": "Body", "value": {}}]}]})";

/// The middle of the pixels of one colour.
SourcePoint middleOfColour(const std::string& path, Colour colour) {
    const Picture picture = readPng(readFile(path), [](std::int64_t width, std::int64_t height) {
        return Size{static_cast<int>(width), static_cast<int>(height)};
    });
    SourcePoint sum;
    int count = 0;
    for (const Cell pixel : picture.cells()) {
        if (picture[pixel] == colour) {
            sum = sum + SourcePoint{pixel.x + 0.5, pixel.y + 0.5};
            ++count;
        }
    }
    REQUIRE(count > 0);
    return {sum.x / count, sum.y / count};
}

} // namespace

TEST_CASE("Objects inherit from templates, tiles and types as Tiled's own export resolves them") {
    const TempFolder scratch;
    std::mt19937 random(GENERATE(1, 2));
    const auto any = [&](const std::vector<std::string>& choices) {
        return choices[random() % choices.size()];
    };
    const auto someProperties = [&](const std::string& value, const char* attribute = "value") {
        std::string list;
        for (const char* name : {"a", "b", "c", "d"}) {
            list += any(
                {"", "", fmt::format("<property name='{}' type='string' {}='{}'/>", name, attribute, value)});
        }
        return list;
    };
    const auto someType = [&] { return any({"", "", "type='Door'", "type='Key'"}); };
    writeInFolders(
        scratch, "data/tiled/objecttypes.xml",
        fmt::format("<objecttypes><objecttype name='Door'>{}</objecttype><objecttype "
                    "name='Key'>{}</objecttype></objecttypes>",
                    someProperties("door", "default") + "<property name='e' type='string' default='door'/>",
                    someProperties("key", "default")));
    writeInFolders(scratch, "game/a.tiled-project",
                   R"({"folders": ["."], "objectTypesFile": "../data/tiled/objecttypes.xml"})");
    scratch.write("game/t.png", writePng(Picture({64, 16})));
    for (const std::string set : {"listed", "unlisted"}) {
        std::string tiles;
        for (int id = 0; id < 4; ++id) {
            const std::string type = someType();
            tiles += fmt::format("<tile id='{}' {}><properties>{}</properties></tile>", id, type,
                                 someProperties(set + std::to_string(id)));
        }
        scratch.write(
            "game/" + set + ".tsx",
            fmt::format("<tileset name='{}' tilewidth='16' tileheight='16' tilecount='4' columns='4'>"
                        "<image source='t.png' width='64' height='16'/>{}</tileset>",
                        set, tiles));
    }
    for (int number = 0; number < 8; ++number) {
        const std::string type = someType();
        scratch.write(
            fmt::format("game/{}.tx", number),
            fmt::format(
                "<template><tileset firstgid='1' source='{}.tsx'/><object name='t' {} gid='{}' width='16' "
                "height='32'><properties>{}</properties></object></template>",
                number < 4 ? "listed" : "unlisted", type, number % 4 + 1, someProperties("template")));
    }
    std::string objects;
    for (int id = 1; id <= 100; ++id) {
        const std::string made = any({"", fmt::format("template='../{}.tx'", random() % 8)});
        const std::string tile =
            any({"", "", fmt::format("gid='{}' width='16' height='16'", 3 + random() % 4)});
        const std::string type = someType();
        objects += fmt::format("<object id='{}' x='32' y='48' {} {} {}><properties>{}</properties></object>",
                               id, made, tile, type, someProperties("own"));
    }
    writeInFolders(scratch, "game/maps/a.tmx",
                   "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='3' source='../listed.tsx'/><objectgroup>" +
                       objects + "</objectgroup></map>");
    // Tiled 1.8 finds the types in its data folder. Later releases must be given the project.
    runTiledTool(scratch,
                 "tiled $(tiled --help 2>&1 | grep -q -e --project && echo --project game/a.tiled-project) "
                 "--export-map --detach-templates --resolve-types-and-properties tmx "
                 "game/maps/a.tmx resolved.tmx");
    runTiledTool(scratch, "tiled --export-map json game/maps/a.tmx game/maps/a.tmj");
    const std::vector<std::string> wanted = describedObjects(scratch / "resolved.tmx");
    REQUIRE(wanted.size() == 100);
    CHECK(describedObjects(scratch / "game/maps/a.tmx") == wanted);
    CHECK(describedObjects(scratch / "game/maps/a.tmj") == wanted);
}

TEST_CASE("Classes, enums and lists give the same properties in XML and in JSON") {
    const TempFolder scratch;
    scratch.write("game.tiled-project", kProject);
    writeInFolders(scratch, "maps/inn/a.tmx", corridorWith(R"(<object class="Door"/>
<object type="Door"><properties><property name="lock" type="class" propertytype="Lock">
  <properties><property name="key" type="int" propertytype="Metal" value="1"/></properties></property></properties></object>
<object type="Rock"><properties><property name="gear" type="int" propertytype="Gear" value="5"/>
  <property name="tags" propertytype="Tags" value="wet,dark"/><property name="none" type="object" value="0"/>
  <property name="locks" type="list"><item type="class" propertytype="Lock"/><item type="class" propertytype="Lock">
    <properties><property name="key" type="int" propertytype="Metal" value="1"/></properties></item></property></properties></object>)"));
    scratch.write("maps/inn/a.tmj", R"({"layers": [{"type": "objectgroup", "objects": [{"class": "Door"},
{"type": "Door", "properties": [{"name": "lock", "type": "class", "propertytype": "Lock", "value": {"key": 1}}]},
{"type": "Rock", "properties": [{"name": "gear", "type": "int", "propertytype": "Gear", "value": 5},
  {"name": "tags", "type": "string", "propertytype": "Tags", "value": "wet,dark"}, {"name": "none", "type": "object", "value": 0},
  {"name": "locks", "type": "list", "value": [{"type": "class", "propertytype": "Lock", "value": {}},
    {"type": "class", "propertytype": "Lock", "value": {"key": 1}}]}]}]}]})");
    const std::vector<SourceObject> objects =
        objectsIn(scratch / GENERATE("maps/inn/a.tmx", "maps/inn/a.tmj"));
    REQUIRE(objects.size() == 3);
    CHECK(textsOf(objects[0].properties) == PropertyTexts{{"lock.key", "iron"}, {"lock.spends", "false"}});
    // A class value replaces the default whole, so its unset members are its own class's.
    CHECK(textsOf(objects[1].properties) == PropertyTexts{{"lock.key", "gold"}, {"lock.spends", "true"}});
    CHECK(textsOf(objects[2].properties) == PropertyTexts{{"gear", R"(["raft","lamp"])"},
                                                          {"tags", R"(["wet","dark"])"},
                                                          {"none", ""},
                                                          {"locks", "[]"},
                                                          {"locks.key", R"(["iron","gold"])"},
                                                          {"locks.spends", R"(["true","true"])"}});
}

TEST_CASE("A rule's condition takes an enum's name or number, and any member of a list") {
    const TempFolder scratch;
    scratch.write("game.tiled-project", kProject);
    writeInFolders(scratch, "maps/a.tmx", corridorWith(R"(<object id="1" type="Door" x="20" y="4"><properties>
<property name="gear" type="int" propertytype="Gear" value="5"/></properties></object>)"));
    for (const auto& [condition, count] :
         {std::pair("lock.key=iron", 1U), std::pair("lock.key=0", 1U), std::pair("lock.key=gold", 0U),
          std::pair("gear=lamp", 1U), std::pair("gear=bow", 0U)}) {
        CAPTURE(condition);
        const Map map =
            loadMap(scratch / "maps/a.tmx", ruledBy({fmt::format("Door with {} is goal", condition)}));
        CHECK(named(map.entities).size() == count);
    }
}

TEST_CASE("A map takes its classes from the project that holds it, which is then one of its files") {
    const TempFolder scratch;
    scratch.write("game.tiled-project", kProject);
    writeInFolders(scratch, "maps/other.tiled-project", R"({"folders": ["elsewhere"]})");
    scratch.write("maps/t.tsj",
                  R"({"name": "t", "tiles": [{"id": 0, "type": "Rock"}, {"id": 1, "type": "Rock",
"properties": [{"name": "body", "type": "class", "propertytype": "Body", "value": {"solid": false}}]}]})");
    const std::string path =
        scratch.write("maps/a.tmx", "<map><tileset firstgid='1' source='t.tsj'/>" +
                                        csvLayerOf("Ground", {3, 1}, "1,2,3") + "</map>");
    const Import import = importMap(readFile(path));
    CHECK(rowsOf(import.map.unpaddedTiles()) == std::vector<std::string>{"#.."});
    CHECK(std::ranges::count(import.source.members, std::filesystem::path(scratch / "game.tiled-project")) ==
          1);

    scratch.write("game.tiled-project", "<<<<<<< HEAD");
    CHECK_THROWS_WITH(loadMap(path), Contains("game.tiled-project:1:1"));
}

TEST_CASE("Rules are not applied to an object whose template or tile set is missing") {
    const TempFolder scratch;
    const std::string path = scratch.write("a.tmx", corridorWith("<object template='door.tx'/>"));
    CHECK_THAT(warpEndsIn(path, "Door is goal"), Contains("without its template"));
    scratch.write("door.tx",
                  "<template><tileset firstgid='1' source='gone.tsx'/><object gid='1'/></template>");
    CHECK_THAT(warpEndsIn(path, "Door is goal"), Contains("without its tile set"));
    CHECK_THAT(fmt::format("{}", fmt::join(importMap(readFile(path)).source.noteTexts(), "\n")),
               Contains("gone.tsx"));
}

TEST_CASE("Tiles are not picked by name from a missing tile set") {
    const TempFolder scratch;
    const auto mapOf = [&](const std::string& data) {
        return scratch.write("a.tmx", tmxOf({2, 1}, "<tileset firstgid='5' source='gone.tsx'/>" +
                                                        csvLayerOf("Ground", {2, 1}, data)));
    };
    const auto rowWith = [&](const std::string& data, const char* walls) {
        return rowsOf(loadMap(mapOf(data), {.walls = WallValues::parse(walls)}).unpaddedTiles()).at(0);
    };
    CHECK_THROWS_WITH(rowWith("2,5", "solid"), Contains("gone.tsx"));
    CHECK_THAT(warpEndsIn(mapOf("0,5"), "tiles Water is goal"), Contains("gone.tsx"));
    CHECK(rowWith("2,4", "solid") == "#.");
    CHECK(rowWith("2,5", "gone") == ".#");
}

TEST_CASE("An object reference is an id, and a file is relative to the file that names it") {
    const TempFolder scratch;
    CHECK(warpEndsIn(
              scratch.write("a.tmx", corridorWith(R"(<object id="2" x="50"/><object id="3" name="2" x="20"/>
<object id="4" type="Warp"><properties><property name="to" type="object" value="2"/></properties></object>)")),
              "Warp is warp, to=@to") == "3,0");

    const std::string world =
        scratch.write("a.world", R"({"maps": [{"fileName": "inn/up.tmx", "x": 0, "y": 0},
{"fileName": "shop/up.tmx", "x": 0, "y": 16}, {"fileName": "shop/down.tmx", "x": 0, "y": 32}, {"fileName": "a.tmx", "x": 0, "y": 48}]})");
    writeInFolders(scratch, "inn/up.tmx", corridorWith(""));
    writeInFolders(scratch, "shop/up.tmx", corridorWith(""));
    const auto stairs = [](const std::string& type, const std::string& map) {
        return fmt::format("<object type='Stairs'><properties><property name='map' type='{}' "
                           "value='{}'/></properties></object>",
                           type, map);
    };
    const auto endOf = [&](const std::string& object) {
        scratch.write("shop/down.tmx", corridorWith(object));
        return warpEndsIn(world, "Stairs is warp, map=@map, x=2, y=0");
    };
    CHECK(endOf(stairs("file", "up.tmx")) == "2,1");
    CHECK(endOf(stairs("file", "../inn/up.tmj")) == "2,0");
    CHECK_THAT(endOf(stairs("file", "../cave/up.tmx")), Contains("no such map"));
    scratch.write("cave/up.tmx", corridorWith(""));
    CHECK(endOf(stairs("file", "../cave/up.tmx")) == "out");
    CHECK(endOf(stairs("string", "up")) == "2,1");
    CHECK_THAT(endOf(stairs("string", "cave/up.tmx")), Contains("may be inn/up.tmx or shop/up.tmx"));
    scratch.write("inn/stairs.tx", "<template>" + stairs("file", "up.tmx") + "</template>");
    CHECK(endOf("<object template='../inn/stairs.tx'/>") == "2,0");
}

TEST_CASE("A tile object stands where tmxrasterizer draws it") {
    const TempFolder scratch;
    const auto [orientation, alignment, placing] = GENERATE(table<std::string, std::string, std::string>(
        {{"orthogonal", "unspecified", "width='32' height='16'"},
         {"orthogonal", "top", "width='64' height='48' rotation='90'"},
         {"isometric", "unspecified", "width='32' height='16'"},
         {"isometric", "topleft", "width='32' height='16' rotation='180'"}}));
    CAPTURE(orientation, alignment);
    const Colour red = Colour::hex(0xFF0000);
    scratch.write("t.png", writePng(Picture({32, 16}, red)));
    const std::string path = scratch.write(
        "a.tmx", fmt::format("<map orientation='{}' width='12' height='12' tilewidth='32' "
                             "tileheight='16'><tileset firstgid='1' name='t' "
                             "tilewidth='32' tileheight='16' tilecount='1' columns='1' "
                             "objectalignment='{}'><tileoffset x='-10' y='6'/>"
                             "<image source='t.png' width='32' height='16'/></tileset><objectgroup><object "
                             "id='1' gid='1' x='112' y='96' {}/></objectgroup></map>",
                             orientation, alignment, placing));
    runTiledTool(scratch, "tmxrasterizer --no-smoothing a.tmx a.png");
    SourcePoint drawn = middleOfColour(scratch / "a.png", red);
    if (orientation == "isometric") {
        drawn = alongIsometricGrid(drawn + SourcePoint{-12 * 16, 0}, {32, 16});
    }
    const SourcePoint anchor = objectsIn(path).at(0).anchor;
    CHECK(std::abs(anchor.x - drawn.x) < 1);
    CHECK(std::abs(anchor.y - drawn.y) < 1);
}

TEST_CASE("The maps of an isometric world lie as tmxrasterizer draws them") {
    const TempFolder scratch;
    const auto writeMap = [&](const std::string& name, Colour colour, Size size, const std::string& data) {
        scratch.write(name + ".png", writePng(Picture({32, 16}, colour)));
        scratch.write(name + ".tmx",
                      fmt::format("<map orientation='isometric' width='{}' height='{}' tilewidth='32' "
                                  "tileheight='16'><tileset firstgid='1' name='t' "
                                  "tilewidth='32' tileheight='16' tilecount='1' columns='1'><image "
                                  "source='{}.png' width='32' height='16'/></tileset>{}</map>",
                                  size.width, size.height, name, csvLayerOf("Walls", size, data)));
    };
    writeMap("red", Colour::hex(0xFF0000), {2, 3}, "1,0,0,0,0,0");
    writeMap("blue", Colour::hex(0x0000FF), {3, 2}, "0,0,0,0,0,1");
    const std::string world = scratch.write("a.world", R"({"type": "world", "maps": [
{"fileName": "red.tmx", "x": 7, "y": 3, "width": 80, "height": 40}, {"fileName": "blue.tmx", "x": 71, "y": 43, "width": 80, "height": 40}]})");
    runTiledTool(scratch, "tmxrasterizer --no-smoothing a.world a.png");
    const SourcePoint red = middleOfColour(scratch / "a.png", Colour::hex(0xFF0000));
    const SourcePoint blue = middleOfColour(scratch / "a.png", Colour::hex(0x0000FF));

    const Tiles tiles = loadMap(world, {.gaps = Tile::Open}).unpaddedTiles();
    std::vector<Cell> walls;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == Tile::Wall) {
            walls.push_back(cell);
        }
    }
    REQUIRE(walls.size() == 2);
    const Offset apart = walls[1] - walls[0];
    CHECK(16 * (apart.dx - apart.dy) == blue.x - red.x);
    CHECK(8 * (apart.dx + apart.dy) == blue.y - red.y);
}

TEST_CASE("An LDtk warp ends at a Point of its own layer's grid, or at the one member of an array") {
    const TempFolder scratch;
    const auto endOf = [&](const std::string& value, int gridSize = 8) {
        std::string project =
            ldtkOf({{"A",
                     {},
                     {"......"},
                     ldtkEntity("Warp", {0, 0}, R"({"__identifier": "to", "__value": )" + value + "}", "w") +
                         "," + ldtkEntity("Pad", {3, 0}, "", "p")}});
        const std::string key = R"("Entities", "__gridSize": )";
        project.replace(project.find(key) + key.size(), 1, std::to_string(gridSize));
        return warpEndsIn(scratch.write("a.ldtk", project), "Warp is warp, to=@to");
    };
    CHECK(endOf(R"({"cx": 4, "cy": 0})") == "4,0");
    CHECK(endOf(R"([{"cx": 5, "cy": 1}])", 4) == "2,0");
    CHECK(endOf(R"([null, {"entityIid": "p"}])") == "3,0");
    CHECK_THAT(endOf(R"([{"entityIid": "p"}, {"entityIid": "w"}])"), Contains("a warp has one end"));
    CHECK_THAT(endOf(R"({"cx": 6, "cy": 0})"), Contains("outside A"));
}
