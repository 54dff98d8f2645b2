#include "editor/core/level_problems.h"
#include "editor/core/warp_graph.h"
#include "editor/core/workspace.h"
#include "tests/support/small_game.h"

#include <cmath>

namespace mapkiln {

namespace {

struct SmallTown : SmallGame {
    SmallTown() { linkSmallTown(*this); }

    static Cell cellIn(const Map& map, const std::string& name) {
        return map.settings.packing.cellNamed(name).value();
    }
    static CellRect areaOf(const Map& map, const std::string& level) {
        return map.settings.packing.levelAt(cellIn(map, level + ".tmx:0,0"))->area;
    }
};

} // namespace

TEST_CASE_METHOD(SmallTown,
                 "The browser begins at the start, and keeps to its levels when the packing changes") {
    Map map = load().map;
    Browser browser(map);
    CHECK(browser.shown() == areaOf(map, "town"));
    browser.leave(cellIn(map, "town.tmx:2,1"));
    browser.show(cellIn(map, "inn.tmx:3,2"));
    const CellRect before = browser.shown();

    addMap("abbey", std::vector<std::string>(30, std::string(40, '.')));
    map = load().map;
    browser.follow(map);
    CHECK(browser.shown() == areaOf(map, "inn"));
    CHECK(browser.shown() != before);
    CHECK(browser.goBack() == cellIn(map, "town.tmx:2,1"));
    CHECK_FALSE(browser.canGoBack());

    browser.show(cellIn(map, "abbey.tmx:0,0"));
    std::filesystem::remove(folder / "maps/abbey.tmx");
    map = load().map;
    browser.follow(map);
    CHECK(browser.shown() == areaOf(map, "town"));
}

TEST_CASE_METHOD(SmallTown, "No tool changes or selects a map that is not shown") {
    const Map map = load().map;
    const CellRect town = areaOf(map, "town");
    for (const Tool& tool : allTools()) {
        for (const bool erases : {false, true}) {
            INFO(tool.name << (erases ? ", erasing" : ""));
            Workspace workspace(map);
            workspace.setTool(tool);
            workspace.press({cellIn(map, "inn.tmx:3,3"), erases});
            workspace.move({cellIn(map, "attic.tmx:0,0"), erases});
            workspace.move({town.centre(), erases});
            workspace.release();
            const Patch patch = Patch::between(map, workspace.map());
            CHECK(confinedTo(town, patch) == patch);
            if (workspace.marks().selection) {
                CHECK(workspace.marks().selection->bounds().within(town) ==
                      workspace.marks().selection->bounds());
            }
        }
    }

    Workspace workspace(map);
    const auto paintInn = [&] {
        workspace.press({cellIn(map, "inn.tmx:1,1")});
        workspace.release();
        return workspace.map().terrain[cellIn(map, "inn.tmx:1,1")];
    };
    CHECK(paintInn() == Tile::Open);
    workspace.browse([](Browser& browser) { browser.setShowsAll(true); });
    CHECK(paintInn() == Tile::Wall);
}

TEST_CASE_METHOD(SmallTown, "Each level has its own count of problems, and its warps in the graph") {
    const Workspace workspace(load().map);
    const Map& map = workspace.map();
    const Packing& packing = map.settings.packing;
    std::string edges;
    for (const auto& [from, to, isTwoWay, isIntoHub] : WarpGraph::of(map).edges) {
        edges +=
            packing.levels()[from].name() + (isTwoWay ? " - " : " > ") + packing.levels()[to].name() + "\n";
    }
    CHECK(edges == "inn.tmx - town.tmx\ntown.tmx > cellar.tmx\n");

    const Baker baked(map);
    const ProblemList problems{baked.findings(), causesOf(baked.findings(), map, baked.reach())};
    // A trap counts against the map with the door into it.
    std::string counts;
    for (auto level = packing.levels().begin();
         const LevelProblems& own : problemsByLevel(problems, packing)) {
        counts += (level++)->name() + (own.counts.errors + own.counts.warnings > 0 ? " has problems" : "") +
                  (own.isUnreached ? ", unreached\n" : "\n");
    }
    CHECK(counts == "attic.tmx has problems, unreached\ncellar.tmx\ninn.tmx\ntown.tmx has problems\n");
    CHECK(problemsWithin(problems, areaOf(map, "town")).causes.size() == 1);
}

TEST_CASE("The overview lays a grid of levels out with even edges, and no two levels together") {
    constexpr std::size_t kSide = 6;
    WarpGraph graph{kSide * kSide + 3, {}};
    for (std::size_t level = 0; level + 1 < kSide * kSide; ++level) {
        if (level % kSide + 1 < kSide) {
            graph.edges.push_back({level, level + 1});
        }
        if (level + kSide < kSide * kSide) {
            graph.edges.push_back({level, level + kSide});
        }
    }
    for (std::size_t level = 2; level < graph.levelCount; ++level) {
        graph.edges.push_back({.from = level, .to = 0, .isIntoHub = true});
    }
    const std::vector<Point> points = layOut(graph);
    const auto distance = [&](std::size_t first, std::size_t second) {
        return std::hypot(points[first].x - points[second].x, points[first].y - points[second].y);
    };
    for (const WarpGraph::Edge& edge : graph.edges) {
        if (!edge.isIntoHub) {
            CHECK(distance(edge.from, edge.to) < 1.6);
        }
    }
    for (std::size_t first = 0; first < points.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            CHECK(distance(first, second) > 0.7);
        }
    }
}

} // namespace mapkiln
