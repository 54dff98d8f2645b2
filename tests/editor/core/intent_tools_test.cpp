#include "bake/base/wording.h"
#include "editor/core/playtest.h"
#include "editor/core/problem_list.h"
#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <set>

using namespace mapkiln;

namespace {

Map centredRooms() {
    return generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Centred);
}

void useTool(Workspace& workspace, std::string_view tool, const Pointer& from, Cell to) {
    workspace.setTool(*findNamed(allTools(), tool));
    workspace.press(from);
    workspace.move({to, from.erases, from.shift});
    workspace.release();
}

} // namespace

TEST_CASE("A drag shows its cost in edge points, whether it paints as it goes or on release") {
    for (const std::string_view tool : {"eraser", "shape"}) {
        CAPTURE(tool);
        Workspace workspace(centredRooms());
        workspace.setTool(*findNamed(allTools(), tool));
        workspace.setSettings({.brushSize = 2});
        workspace.press({{21, 29}, true});
        workspace.move({{27, tool == "shape" ? 30 : 29}, true});
        const std::string shown = toString(workspace.cost().value());
        workspace.release();
        const int total = workspace.document().baked().tables().edgePoints().count();
        CHECK(total > 224);
        CHECK(shown == fmt::format("+{} edge points: {} of 255", total - 224, total));
    }
}

TEST_CASE("Over the cap, the finding marks what the last edits added, and not older costs") {
    Workspace workspace(centredRooms());
    useTool(workspace, "door", {{21, 29}}, {34, 29});
    useTool(workspace, "door", {{101, 74}}, {104, 74});
    useTool(workspace, "brush", {{5, 5}}, {6, 5});
    const Finding finding = ProblemList::of(workspace.document(), {}).findings.front();
    REQUIRE(finding.code == FindingCode::EdgeCap);
    CHECK_THAT(finding.message, StartsWith("The last edits added the 8 edge points"));
    CHECK(boundsOf(finding.cells) == CellRect{{101, 74}, {4, 2}});
}

TEST_CASE("The edge points that are blamed are those that the map lacked when last within the cap") {
    Random random(6);
    int blamed = 0;
    for (int round = 0; round < 60; ++round) {
        Map map = noiseMap(random);
        map.settings.edgeCap = EdgePoints(map.terrain).count();
        Document document(map);
        Terrain withinCap = map.terrain;
        for (int edit = 0; edit < 12; ++edit) {
            const std::array cells{anyCell(map.geometry(), random), anyCell(map.geometry(), random)};
            document.edit("Paint", Patch::painting(document.map().terrain, cells,
                                                   random.percent(30) ? Tile::Wall : Tile::Open));
            const EdgePoints points(document.map().terrain);
            if (points.count() <= map.settings.edgeCap) {
                withinCap = document.map().terrain;
                continue;
            }
            std::multiset<Cell> added;
            for (const EdgePoint& point : points.all()) {
                if (withinCap.isWall(point.cell) || withinCap.isWall(points[point.partner].cell)) {
                    added.insert(point.cell);
                }
            }
            const ProblemList problems = ProblemList::of(document, {});
            const auto finding = std::ranges::find(problems.findings, FindingCode::EdgeCap, &Finding::code);
            REQUIRE(finding != problems.findings.end());
            CHECK_THAT(finding->message,
                       StartsWith(fmt::format("The last edits added the {} edge", added.size())));
            const std::set<Cell> marked(added.begin(), added.end());
            CHECK(finding->cells == std::vector(marked.begin(), marked.end()));
            ++blamed;
        }
    }
    CHECK(blamed > 100);
}

TEST_CASE("Restamping, clearing and filling act on every selected screen, and skip protected cells") {
    Workspace workspace(generateMap(kRooms, {{3, 1}, {12, 12}, false}, 2));
    useTool(workspace, "brush", {{3, 5}}, {8, 5});
    useTool(workspace, "protect", {{3, 5}}, {8, 5});
    useTool(workspace, "protect", {{1, 1}}, {1, 1});
    useTool(workspace, "screen", {{5, 5}}, {5, 5});
    useTool(workspace, "screen", {{30, 5}, false, true}, {30, 5});
    REQUIRE(workspace.currentScreens() == std::vector<Screen>{{0, 0}, {2, 0}});

    const ScreenEdit restamp = [](const Map& map, Screen screen) {
        return restampingScreen(map, screen, allPatterns().front(), 9);
    };
    for (const ScreenEdit& edit : {restamp, ScreenEdit(clearingScreen), ScreenEdit(fillingScreen)}) {
        const Patch patch = editingScreens(workspace.map(), workspace.currentScreens(), edit);
        const std::vector<Screen> touched = patch.touchedScreens(workspace.map().geometry());
        CHECK(touched.front() == Screen{0, 0});
        CHECK(touched.back() == Screen{2, 0});
        for (const CellChange& change : patch.walls()) {
            CHECK(workspace.map().protection[change.cell] == 0);
        }
    }
}

TEST_CASE("A selection carries its starts and nests, and turns their facing") {
    Workspace workspace(centredRooms());
    useTool(workspace, "select", {{1, 6}}, {3, 8});
    useTool(workspace, "select", {{2, 7}}, {6, 7});
    CHECK(workspace.map().starts()[0] == Start{{5, 7}, Compass::East});
    workspace.turn(Turn::Clockwise);
    CHECK(workspace.map().starts()[0] == Start{{6, 6}, Compass::South});

    useTool(workspace, "select", {{29, 12}}, {31, 13});
    useTool(workspace, "select", {{30, 13}}, {30, 5});
    CHECK(workspace.map().entities.at(nestId(0)).cell() == Cell{30, 5});
}

TEST_CASE("Swapped screens carry their starts and nests, unless the nests would only trade places") {
    Map map = centredRooms();
    CHECK_THAT(swappingScreens(map, {1, 0}, {2, 0}).entities, IsEmpty());
    swappingScreens(map, {0, 0}, {1, 0}).applyTo(map);
    CHECK(map.firstStart() == Cell{21, 7});
    CHECK(map.entities.at(nestId(0)).cell() == Cell{10, 13});
}

TEST_CASE("On the outer wall of a world that does not wrap, the Door tool does nothing") {
    Workspace workspace(generateBareMap(kRooms, kRooms.geometry, 1, DoorLayout::Sealed));
    useTool(workspace, "door", {{8, 0}}, {8, 0});
    CHECK_FALSE(workspace.document().canUndo());
    CHECK(workspace.plan().note == "No screen lies beyond this wall");
}

TEST_CASE("Cancelling a long bake leaves the map, its history and its file as they were") {
    const Map large = generateMap(kRooms, {{5, 5}, {32, 32}, false}, 1);
    Document document(large);
    bool cancels = true;
    document.onLongBake([&](const auto& bake) {
        const Progress progress;
        if (cancels) {
            progress.cancel();
        }
        try {
            bake(progress);
        } catch (const Cancelled&) {
            return false;
        }
        return true;
    });
    const Patch clearAll = editingScreens(large, large.geometry().screens(), clearingScreen);
    document.edit("Clear", clearAll);
    CHECK(document.map() == large);
    CHECK(!document.canUndo());

    cancels = false;
    document.edit("Clear", clearAll);
    const Map cleared = document.map();
    CHECK(cleared != large);
    cancels = true;
    document.undo();
    document.replace(large);
    CHECK(document.map() == cleared);
    CHECK(document.canUndo());
}

TEST_CASE("A driving key resumes a paused game") {
    const Baker baked(centredRooms());
    Playtest playtest(baked);
    playtest.step();
    playtest.drive({.forward = true});
    CHECK(playtest.isRunning());
}

TEST_CASE("A replay that paints in a large world bakes no L2, and ends as if it had") {
    const Map map = generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1);
    Timeline live(map, PathTables(map.terrain, map.settings.edgeCap));
    live.apply(event::Route{0, {73, 50}});
    const EdgePoints points(map.terrain);
    for (const EdgePoint& point : points.of({1, 0})) {
        live.apply(event::ToggleWall{point.cell});
        for (int tick = 0; tick < 200; ++tick) {
            live.tick();
        }
    }
    Timeline replayed(map, live.replay(map.starts()));
    replayed.seek(live.length());
    CHECK(live.game().world().tables.l2() != nullptr);
    CHECK(replayed.game().world().tables.l2() == nullptr);
    CHECK(live.game().tanks()[0].cell() != map.firstStart());
    CHECK(finalHash(replayed.game()) == finalHash(live.game()));
}
