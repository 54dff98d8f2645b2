#include "bake/base/wording.h"
#include "bake/edits/generate/generator.h"
#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

using Rows = std::vector<std::string>;

struct Bench : Workspace {
    explicit Bench(Map map, std::string_view tool = "brush") : Workspace(std::move(map)) { use(tool); }
    Bench(Size screen, std::string_view tool) : Bench(openField(kRooms, {{1, 1}, screen, true}), tool) {}

    void use(std::string_view tool) { setTool(*findNamed(allTools(), tool)); }

    /// Also checks that the tool did what it showed.
    void drag(Cell from, Cell to, bool erases = false, bool shift = false) {
        press({from, erases, shift});
        move({to, erases, shift});
        Map shown = map();
        plan().patch.applyTo(shown);
        release();
        CHECK(map() == shown);
    }
    void click(Cell cell, bool erases = false, bool shift = false) { drag(cell, cell, erases, shift); }
    Rows rows() const { return rowsOf(map().terrain.tiles()); }
    std::size_t steps() const { return document().history().steps().size(); }
};

Map tankWorld() {
    return generateMap(kTankCombat, kTankCombat.geometry, 3);
}

} // namespace

TEST_CASE("A fast stroke leaves no gaps, runs across the wrap, and is one step") {
    Bench bench({6, 3}, "brush");
    bench.press({{4, 0}});
    bench.move({{7, 0}});
    CHECK(bench.rows()[0] == "##..##");
    bench.move({{7, 2}});
    bench.release();
    CHECK(bench.rows() == Rows{"##..##", ".#....", ".#...."});
    CHECK(bench.steps() == 1);
    bench.editDocument().undo();
    CHECK(bench.rows() == Rows(3, "......"));
}

TEST_CASE("Esc takes a stroke back and leaves no step") {
    Bench bench({6, 3}, "brush");
    bench.press({{1, 1}});
    bench.move({{4, 1}});
    bench.cancel();
    bench.release();
    CHECK(bench.rows() == Rows(3, "......"));
    CHECK(bench.steps() == 0);
}

TEST_CASE("The brush has a size, draws lines with Shift, and mirrors within its screen") {
    Bench bench({8, 5}, "brush");
    SECTION("size") {
        bench.setSettings({.brushSize = 4});
        bench.click({2, 1});
        CHECK(bench.rows() == Rows{"..##....", ".####...", ".####...", "..##....", "........"});
        bench.use("eraser");
        bench.click({2, 1});
        CHECK(bench.rows() == Rows(5, "........"));
    }
    SECTION("line") {
        bench.click({1, 1});
        bench.click({5, 1}, false, true);
        bench.drag({0, 3}, {2, 3}, false, true);
        CHECK(bench.rows() == Rows{"........", ".#####..", "........", "###.....", "........"});
    }
    SECTION("mirror") {
        bench.setSettings({.mirrorAcross = true, .mirrorDown = true});
        bench.click({1, 0});
        CHECK(bench.rows() == Rows{".#....#.", "........", "........", "........", ".#....#."});
    }
}

TEST_CASE("A diagonal erased through rock can be walked") {
    Bench bench(makeMap(kRooms, Terrain({{1, 1}, {9, 9}, false}, Tile::Wall)), "eraser");
    bench.drag({1, 1}, {7, 6});
    CHECK(bench.document().baked().reach().regions().count() == 1);
}

TEST_CASE("A fill keeps to its screen or selection, and with Shift crosses the wrap") {
    Bench bench(drawnMap({".#..#.", ".#..#."}, {3, 2}, true), "fill");
    SECTION("screen") {
        bench.click({0, 0});
        CHECK(bench.rows()[0] == "##..#.");
    }
    SECTION("world") {
        bench.click({0, 0}, false, true);
        CHECK(bench.rows()[0] == "##..##");
    }
    SECTION("selection") {
        bench.select(Piece::of(bench.map(), CellRect{{2, 0}, {2, 1}}));
        bench.click({2, 0});
        CHECK(bench.rows() == Rows{".####.", ".#..#."});
    }
    SECTION("erasing") {
        bench.click({1, 0}, true);
        CHECK(bench.rows() == Rows(2, "....#."));
    }
}

TEST_CASE("Shapes are outlined or filled") {
    Bench bench({7, 5}, "shape");
    bench.drag({4, 3}, {1, 1});
    CHECK(bench.rows() == Rows{".......", ".####..", ".#..#..", ".####..", "......."});
    bench.editDocument().undo();
    bench.setSettings({.shape = Shape::Ellipse, .filled = true});
    bench.drag({0, 0}, {6, 4});
    CHECK(bench.rows() == Rows{"..###..", "#######", "#######", "#######", "..###.."});
}

TEST_CASE("The door tool opens and closes both sides, across the wrap too") {
    Bench bench(makeMap(kRooms, Terrain({{2, 1}, {5, 7}, true}, Tile::Wall)), "door");
    bench.click({3, 3});
    bench.drag({0, 2}, {1, 3});
    CHECK(bench.rows()[2] == ".########.");
    CHECK(bench.rows()[3] == ".###..###.");
    bench.click({5, 3});
    CHECK(bench.rows()[3] == ".########.");
}

TEST_CASE("A selection moves, copies, flips and turns") {
    Bench bench(drawnMap({"##....", "#.....", "......"}, {6, 3}, true), "select");
    bench.drag({0, 0}, {1, 1});
    bench.drag({0, 0}, {-1, 1});
    CHECK(bench.rows() == Rows{"......", "#....#", ".....#"});
    bench.drag({5, 1}, {2, 1}, false, true);
    CHECK(bench.rows() == Rows{"......", "#.##.#", "..#..#"});
    bench.turn(Turn::FlipDown);
    CHECK(bench.rows() == Rows{"......", "#.#..#", "..##.#"});
    bench.turn(Turn::Clockwise);
    bench.turn(Turn::FlipAcross);
    CHECK(bench.rows() == Rows{"......", "#.##.#", "...#.#"});
    bench.eraseSelection();
    CHECK(bench.rows() == Rows{"......", "#....#", ".....#"});
}

TEST_CASE("The wand takes a shape across the wrap, and pasting it leaves its gaps alone") {
    Bench bench(drawnMap({"#....#", "#.....", "...#..", "......"}, {6, 4}, true), "wand");
    bench.click({0, 0});
    REQUIRE(bench.marks().selection->cells().size() == 3);
    bench.paste(*bench.marks().selection);
    bench.click({4, 2});
    CHECK(bench.rows() == Rows{"#....#", "#..##.", "...##.", "......"});
    CHECK(bench.tool().name == "select");
}

TEST_CASE("Screen edits keep the doors, the starts and the nests") {
    const Map world = tankWorld();
    const auto keepsSound = [&](const Patch& patch) {
        Baker baked(world);
        const EdgePoints doors = baked.tables().edgePoints();
        baked.apply(patch);
        return !patch.empty() && baked.tables().edgePoints() == doors &&
               countFindings(baked.findings()).errors == 0 && baked.reach().regions().count() == 1;
    };
    for (const Pattern& pattern : allPatterns()) {
        CAPTURE(pattern.name);
        CHECK(keepsSound(restampingScreen(world, {0, 0}, pattern, 9)));
    }
    CHECK(keepsSound(clearingScreen(world, {2, 2})));
    CHECK(keepsSound(pastingScreen(world, {2, 2}, Tiles({20, 15}, Tile::Wall))));

    Bench bench(world, "screen");
    bench.drag({5, 5}, {45, 35});
    CHECK(keepsSound(Patch::between(world.terrain, bench.map().terrain)));
    CHECK(bench.map().terrain.copy({{41, 31}, {18, 13}}) == world.terrain.copy({{1, 1}, {18, 13}}));
    CHECK(bench.map().terrain.copy({{1, 1}, {18, 13}}) == world.terrain.copy({{41, 31}, {18, 13}}));
    CHECK(bench.currentScreen() == Screen{2, 2});
}

TEST_CASE("Starts are dragged and turned, and nests never share a cell") {
    Bench bench(tankWorld(), "place");
    bench.click({1, 7});
    bench.drag({1, 7}, {-1, 3});
    CHECK(bench.map().starts()[0] == Start{{159, 3}, Compass::South});
    bench.drag({30, 13}, {50, 13});
    CHECK(bench.map().entities.at(nestId(0)).cell() == Cell{30, 13});
    bench.drag({30, 13}, {31, 13});
    CHECK(bench.map().entities.at(nestId(0)).cell() == Cell{31, 13});
}

TEST_CASE("The probe's ends are dragged, and it reads the game's route beside the shortest") {
    Bench bench(faultyMap("detour-two-doors.txt"), "probe");
    const std::vector<Cell> ends = bench.document().baked().findings().front().cells;
    bench.drag({50, 50}, ends[1]);
    bench.drag({50, 50}, ends[0]);
    REQUIRE(bench.marks().probe == Probe{ends[0], ends[1]});
    const ProbeReading reading = readProbe(bench.document().baked(), *bench.marks().probe);
    CHECK(reading.driven.size() > reading.shortest.size());
    CHECK(readProbe(bench.document().baked(), {ends[0], {0, 0}}).whyNone == "0,0 is a wall");
    bench.click({3, 3}, true);
    CHECK_FALSE(bench.marks().probe);
    CHECK(bench.steps() == 0);
}
