#include "formats/import/walls/shapes.h"
#include "formats/maps/map_format.h"
#include "formats/sources/write_back.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

using Picked = std::vector<std::string>;

/// The rows of cells, with | after a cell that has a fence to its east, _ for one to its south, J for both.
Picked collisionIn(const Map& map) {
    Picked rows(map.unpaddedSize().height);
    for (const Cell cell : CellRect{{0, 0}, map.unpaddedSize()}) {
        const int fences = (map.terrain.isFenced(cell, Compass::East) ? 1 : 0) +
                           (map.terrain.isFenced(cell, Compass::South) ? 2 : 0);
        rows[cell.y] += map.terrain.isWall(cell) ? '#' : std::string_view(".|_J")[fences];
    }
    return rows;
}

/// A set whose only tile, number 5, has these collision shapes.
std::string shapedSet(Size tile, const std::string& shapes, const std::string& more = "",
                      const std::string& attributes = "") {
    return fmt::format(
        "<tileset firstgid='5' name='s' tilewidth='{}' tileheight='{}' {}>{}<tile id='0'><objectgroup>{}"
        "</objectgroup></tile></tileset>",
        tile.width, tile.height, attributes, more, shapes);
}

std::string withMiddleTile(const std::string& set, TileValue stored = 5) {
    return tmxOf({3, 3}, set + csvLayerOf("Ground", {3, 3}, fmt::format("0,0,0,0,{},0,0,0,0", stored)));
}

Picked collisionOfText(const std::string& tmx, const ImportOptions& options = {}) {
    return collisionIn(importMap({"a.tmx", tmx}, options).map);
}

Picked collisionOfObjects(const std::string& objects, const std::string& set = "") {
    return collisionOfText(tmxOf({3, 3}, set + "<objectgroup name='Walls'>" + objects + "</objectgroup>"));
}

constexpr TileValue kAcross = 1U << 31U;
constexpr TileValue kDown = 1U << 30U;
constexpr TileValue kDiagonal = 1U << 29U;
constexpr const char* kWestEdge = "<object width='2' height='16'/>";

/// Exact in whole numbers: whether two closed segments meet.
bool segmentsMeet(Cell a, Cell b, Cell c, Cell d) {
    const auto turn = [](Cell from, Cell to, Cell point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0 &&
           !CellRect::spanning(a, b).within(CellRect::spanning(c, d)).empty();
}

} // namespace

TEST_CASE("A line or a polygon blocks exactly the steps that meet it, and those from what it covers") {
    Random random(7);
    const CellRect grid{{0, 0}, {6, 6}};
    for (int round = 0; round < 300; ++round) {
        SourceShape shape{round % 2 == 0 ? SourceShape::Kind::Line : SourceShape::Kind::Polygon};
        std::vector<Cell> points(random.between(2, 5));
        for (Cell& point : points) {
            point = {random.between(-4, 28), random.between(-4, 28)};
            shape.corners.push_back({1.0 * point.x, 1.0 * point.y});
        }
        points.push_back(round % 2 == 0 ? points.back() : points.front());
        const Footprint print = ShapeScanner().scan({&shape, 1}, {4, 4}, grid, "a", {});
        const auto centre = [](Cell cell) { return Cell{4 * cell.x + 2, 4 * cell.y + 2}; };
        for (const Cell cell : CellRect{{0, 0}, {5, 5}}) {
            for (const Compass side : {Compass::East, Compass::South}) {
                const Cell next = cell + stepToward(side);
                const bool isCovered = print.covers(cell) || print.covers(next);
                const bool meets = std::ranges::adjacent_find(points, [&](Cell from, Cell to) {
                                       return segmentsMeet(from, to, centre(cell), centre(next));
                                   }) != points.end();
                const auto blocks = std::ranges::count(print.grazed, cell) +
                                    std::ranges::count(print.grazed, next) +
                                    std::ranges::count(print.fences, Fence{cell, side});
                CAPTURE(round, cell);
                REQUIRE((isCovered || blocks > 0) == (isCovered || meets));
            }
        }
    }
}

TEST_CASE("Thin objects of every shape make fences") {
    const Picked upright{"|..", "|..", "|.."};
    CHECK(collisionOfObjects("<object x='15' width='2' height='48'/>") == upright);
    CHECK(collisionOfObjects("<object x='15' width='0' height='48'/>") == upright);
    CHECK(collisionOfObjects("<object x='17' width='48' height='2' rotation='90'/>") == upright);
    CHECK(collisionOfObjects("<object x='14' width='4' height='48'><ellipse/></object>") == upright);
    CHECK(collisionOfObjects("<object x='14' width='4' height='48'><capsule/></object>") == upright);
    CHECK(collisionOfObjects("<object x='16'><polyline points='0,0 0,32 32,32'/></object>") ==
          Picked{"|..", "|__", "..."});
    CHECK(collisionOfObjects("<object x='16' y='8'><point/></object>") == Picked{"...", "...", "..."});
    // A wall needs no fence round it.
    CHECK_FALSE(importMap({"a.tmx", withMiddleTile(shapedSet({16, 16}, "<object width='16' height='16'/>"))})
                    .map.terrain.hasFences());
}

TEST_CASE("A capsule has round ends and straight sides, however it is turned") {
    const auto rowsWith = [](const std::string& object) {
        return rowsOf(
            importMap({"a.tmx", tmxOf({8, 5}, "<objectgroup name='Walls'>" + object + "</objectgroup>")})
                .map.unpaddedTiles());
    };
    const Picked expected{".######.", "########", "########", "########", ".######."};
    CHECK(rowsWith("<object width='128' height='80'><capsule/></object>") == expected);
    CHECK(rowsWith("<object x='128' width='80' height='128' rotation='90'><capsule/></object>") == expected);
}

TEST_CASE("A cell whose centre a shape only touches cannot be entered, and is no pocket") {
    const Map map =
        importMap(
            {"a.tmx",
             tmxOf({3, 3},
                   "<objectgroup name='Walls'><object x='20' y='20' width='4' height='4'/></objectgroup>")})
            .map;
    CHECK(collisionIn(map) == Picked{"._.", "|J.", "..."});
    CHECK_THAT(Baker(map).findings(), IsEmpty());
}

TEST_CASE("A tile's shapes follow its flips, its set's offset and its layer's") {
    const std::string set = shapedSet({16, 16}, kWestEdge);
    CHECK(collisionOfText(withMiddleTile(set)) == Picked{"...", "|..", "..."});
    CHECK(collisionOfText(withMiddleTile(set, 5 | kAcross)) == Picked{"...", ".|.", "..."});
    CHECK(collisionOfText(withMiddleTile(set, 5 | kDiagonal)) == Picked{"._.", "...", "..."});
    CHECK(collisionOfText(withMiddleTile(set, 5 | kDiagonal | kDown)) == Picked{"...", "._.", "..."});
    CHECK(collisionOfText(withMiddleTile(shapedSet({16, 16}, kWestEdge, "<tileoffset x='16' y='-16'/>"))) ==
          Picked{".|.", "...", "..."});
    CHECK(collisionOfText(tmxOf({3, 3}, set + "<group offsetx='7'>" +
                                            csvLayerOf("Ground", {3, 3}, "0,0,0,0,5,0,0,0,0") +
                                            "</group>")) == Picked{"...", ".#.", "..."});
    for (const TileValue flip : {0U, kAcross}) {
        CHECK(collisionOfText(withMiddleTile(shapedSet({16, 16}, "<object width='8' height='16'/>"),
                                             5 | flip)) == Picked{"...", ".#.", "..."});
    }
    CHECK(collisionOfText(withMiddleTile(set), {.walls = WallValues::parse("s:0")})[1][1] == '#');
    CHECK(collisionOfText(withMiddleTile(set), {.layers = {"Ground"}})[1][1] == '#');
}

TEST_CASE("A large tile grows north and east from its cell, unless it is drawn at the grid's size") {
    const std::string top = "<object width='32' height='16'/>";
    CHECK(collisionOfText(withMiddleTile(shapedSet({32, 32}, top))) == Picked{".##", "...", "..."});
    CHECK(collisionOfText(withMiddleTile(shapedSet({32, 16}, top), 5 | kDiagonal)) ==
          Picked{".#.", ".#.", "..."});
    CHECK(collisionOfText(withMiddleTile(shapedSet({32, 32}, "<object width='32' height='4'/>", "",
                                                   "tilerendersize='grid'"))) == Picked{"._.", "...", "..."});
    CHECK(collisionOfText(withMiddleTile(shapedSet({32, 32}, "")), {.layers = {"Ground"}}) ==
          Picked{".##", ".##", "..."});
}

TEST_CASE("A solid tile placed as an object is scaled, flipped and turned with it") {
    const std::string set = shapedSet({16, 16}, kWestEdge);
    const auto withProp = [&](const std::string& object, const ImportOptions& options = {}) {
        return collisionOfText(tmxOf({3, 3}, set + csvLayerOf("Ground", {3, 3}, "0,0,0,0,0,0,0,0,0") +
                                                 "<objectgroup name='Props'>" + object + "</objectgroup>"),
                               options);
    };
    CHECK(withProp("<object gid='5' x='16' y='48' width='16' height='32'/>") == Picked{"...", "|..", "|.."});
    CHECK(withProp(fmt::format("<object gid='{}' x='16' y='16'/>", 5 | kAcross)) ==
          Picked{".|.", "...", "..."});
    CHECK(withProp("<object gid='5' x='16' y='16' rotation='90'/>") == Picked{"._.", "...", "..."});
    CHECK(withProp("<object gid='2' x='16' y='16' width='32' height='16'/>") == Picked{".##", "...", "..."});
    const Picked open{"...", "...", "..."};
    CHECK(withProp("<object gid='1' x='16' y='16'/>") == open);
    CHECK(withProp("<object gid='2' name='Player' x='16' y='16'/>") == open);
    CHECK(withProp("<object gid='2' type='Key' x='16' y='16'/>",
                   {.rules = {ImportRule::parse("Key is item, item=key")}}) == open);
}

TEST_CASE("On an isometric map, shapes lie where they are drawn") {
    const auto withSet = [](const std::string& set) {
        return collisionOfText(
            "<map orientation='isometric' width='3' height='3' tilewidth='32' tileheight='16'>" + set +
            csvLayerOf("Ground", {3, 3}, "0,0,0,0,5,0,0,0,0") + "</map>");
    };
    CHECK(withSet(shapedSet({32, 48}, "<object y='32'><polygon points='16,0 32,8 16,16 0,8'/></object>")) ==
          Picked{"...", ".#.", "..."});
    // The diamond's lower right side is the cell's east side.
    CHECK(withSet(shapedSet({32, 48}, "<object y='32'><polyline points='32,8 16,16'/></object>")) ==
          Picked{"...", ".|.", "..."});
    CHECK(withSet(shapedSet({32, 48}, kWestEdge, "<grid orientation='isometric' width='32' height='16'/>")) ==
          Picked{"...", "|..", "..."});
}

TEST_CASE("A fence on a level's border stands between the levels of a world, and of a link") {
    const TempFolder scratch;
    const std::string set = shapedSet({16, 16}, kWestEdge);
    scratch.write(
        "a.tmx",
        tmxOf({2, 2},
              "<objectgroup name='Walls'><object x='32' y='16' width='16' height='16'/></objectgroup>"));
    scratch.write("b.tmx", tmxOf({2, 2}, set + csvLayerOf("Ground", {2, 2}, "5,0,0,0")));
    const std::string world = scratch.write(
        "w.world",
        R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 32, "y": 0}]})");
    CHECK(collisionIn(loadMap(world)) == Picked{".|..", ".|.."});
    REQUIRE(mapkilnCommand({"link", world, "-o", scratch / "w.kiln.json"}).status == 0);
    CHECK(collisionIn(loadMap(scratch / "w.kiln.json")) == Picked{".|..", ".|.."});
    CHECK_THAT(readFile(scratch / "w.kiln.json").bytes, !Contains("fences"));
    CHECK(saveMap(loadMap(world), scratch / "w.txt").back() == "fences");
    CHECK(saveMap(loadMap(world), scratch / "w.tmx").back() == "fences");
}

TEST_CASE("A door of any thickness or slant bars its doorway, and leaves the start and the key outside") {
    const TempFolder scratch;
    const auto solve = [&](const std::string& door, const std::string& key) {
        const std::string map = scratch.write(
            "a.tmx", tmxOf({5, 3}, csvLayerOf("Walls", {5, 3}, "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") +
                                       "<objectgroup name='Things'><object id='1' type='Player' x='24' "
                                       "y='40'/><object id='2' type='Goal' x='72' y='8'/>" +
                                       door + key + "</objectgroup>"));
        return mapkilnCommand({"solve", map, "--rule", "Goal is goal", "--rule", "Key is item, item=key",
                               "--rule", "Door is lock, needs=key, spends=true"})
            .status;
    };
    for (const char* door : {"<object id='3' type='Door' x='46' width='4' height='48'/>",
                             "<object id='3' type='Door' x='26' width='2' height='48'/>",
                             "<object id='3' type='Door' x='36' width='4' height='48'/>",
                             "<object id='3' type='Door' x='50' width='48' height='2' rotation='90'/>",
                             "<object id='3' type='Door' x='10'><polyline points='0,0 50,48'/></object>"}) {
        CAPTURE(door);
        CHECK(solve(door, "<object id='4' type='Key' x='72' y='24'/>") == 1);
        CHECK(solve(door, "<object id='4' type='Key' x='8' y='40'/>") == 0);
    }
}

TEST_CASE("A write-back neither opens what a shape covers, nor removes or copies a shaped tile") {
    const TempFolder scratch;
    const std::string path =
        scratch.write("a.tmx", tmxOf({4, 2}, shapedSet({32, 16}, "<object x='16' width='16' height='16'/>") +
                                                 csvLayerOf("Ground", {4, 2}, "5,0,5,0,2,0,0,0")));
    const Import base = importMap(readFile(path));
    REQUIRE(collisionIn(base.map) == Picked{".#.#", "#..."});
    const auto inverting = [&](Cell cell) {
        Terrain edited = base.map.terrain;
        edited.set(cell, inverted(edited[cell]));
        return edited;
    };
    CHECK_THROWS_WITH(planWriteBack(base, inverting({1, 0})), Contains("shape"));
    CHECK_THROWS_WITH(planWriteBack(base, inverting({0, 0})), Contains("shape"));
    Terrain fenced = base.map.terrain;
    fenced.addFence({1, 1}, Compass::East);
    CHECK_THROWS_WITH(planWriteBack(base, fenced), Contains("fences"));
    FileStore().rewrite(planWriteBack(base, inverting({2, 1})).files);
    CHECK(collisionIn(loadMap(path)) == Picked{".#.#", "#.#."});
}

TEST_CASE("Shapes that would take too much work or memory are refused") {
    const auto zigzag = [](int strokes) {
        SourceShape line{SourceShape::Kind::Line};
        for (int stroke = 0; stroke <= strokes; ++stroke) {
            line.corners.push_back({1, stroke % 2 * 4096.0});
        }
        return line;
    };
    const SourceShape line = zigzag(4100);
    CHECK_THROWS_WITH(ShapeScanner().scan({&line, 1}, {4, 4}, {{0, 0}, {1024, 1024}}, "a", {}),
                      Contains("fences and runs"));
    const SourceShape tall{SourceShape::Kind::Line, {{0, 0}, {0, 1 << 27}}};
    CHECK_THROWS_WITH(ShapeScanner().scan({&tall, 1}, {1, 1}, {{0, 0}, {1, 1 << 27}}, "a", {}),
                      Contains("edges of shapes"));
}
