#include "tests/support/support.h"
#include "tests/textbook/textbook_bake.h"

namespace mapkiln {

namespace {

/// Counts, as millions of assertions would be slow.
int disagreements(const PathTables& tables, const TextbookBake& textbook) {
    const Geometry& geometry = tables.geometry();
    int count = 0;
    for (const Screen screen : geometry.screens()) {
        const ScreenTable& l1 = tables.l1(screen);
        ScreenTable::Longest longest;
        for (const Cell a : CellRect{{}, geometry.screenSize}) {
            for (const Cell b : CellRect{{}, geometry.screenSize}) {
                const Steps steps = textbook.l1(screen, {a.x, a.y}, {b.x, b.y});
                count += l1.distance({a.x, a.y}, {b.x, b.y}) != steps ? 1 : 0;
                if (steps != kUnreachable && steps > longest.steps) {
                    longest = {steps, {a.x, a.y}, {b.x, b.y}};
                }
            }
        }
        const ScreenTable::Longest& ours = l1.longest();
        count += ours.steps != longest.steps || ours.from != longest.from || ours.to != longest.to ? 1 : 0;
    }
    Steps longest = 0;
    for (const EdgePoint& from : tables.edgePoints().all()) {
        for (const EdgePoint& to : tables.edgePoints().all()) {
            const Steps steps = textbook.l2(from.number, to.number);
            count += tables.l2()->distance(from.number, to.number) != steps ? 1 : 0;
            longest = std::max(longest, steps % kUnreachable);
        }
    }
    return count + (tables.l2()->longest() != longest ? 1 : 0);
}

void checkOnEveryMachine(const Terrain& terrain) {
    const TextbookBake textbook(terrain);
    for (const VectorUnit vectors : vectorUnits()) {
        // One thread takes the same code as three, less the sharing out.
        const CpuOptions cpu{vectors, vectors == VectorUnit::Baseline ? 1 : 3};
        INFO(toString(vectors) << " on " << toString(terrain.geometry().screenSize));
        CHECK(disagreements(PathTables(terrain, kMaxEdgePoints, {cpu}), textbook) == 0);
    }
}

} // namespace

TEST_CASE("Every vector unit bakes what the textbook does") {
    Random random(11);
    for (int round = 0; round < 40; ++round) {
        checkOnEveryMachine(noiseMap(random).terrain);
    }
    checkOnEveryMachine(generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 3).terrain);
    checkOnEveryMachine(generateMap(kRooms, {{1, 1}, {32, 32}, true}, 3).terrain);
}

TEST_CASE("Every vector unit is exact at the byte bound and past it") {
    // A corridor that winds down a screen 32 wide, cut to length.
    for (const int cells : {254, 255, 256, 400}) {
        Terrain terrain({{1, 1}, {32, 26}, false}, Tile::Wall);
        for (int step = 0; step < cells; ++step) {
            const int lap = step / 33;
            const int along = std::min(step % 33, 31);
            terrain.set({lap % 2 == 0 ? along : 31 - along, 2 * lap + (step % 33) / 32}, Tile::Open);
        }
        checkOnEveryMachine(terrain);
        const ScreenTable table(terrain.tiles());
        CHECK(table.longest().steps == cells - 1);
        CHECK(table.toBytes().empty() == (cells - 1 > kL1Bound));
        const ScreenTable border(terrain.tiles(), VectorUnit::Baseline, StoredPairs::Border);
        CHECK(border.distance(table.longest().from, table.longest().to) == cells - 1);
        CHECK(border.fitsBytes() == (cells - 1 <= kL1Bound));
        CHECK(border.distance({0, 0}, {0, 22}) == table.distance({0, 0}, {0, 22}));
    }
}

TEST_CASE("Several threads bake what the textbook does") {
    const Terrain terrain = generateMap(kRooms, {{16, 12}, {7, 7}, true}, 5).terrain;
    const PathTables tables(terrain, kMaxEdgePoints, {{.threads = 3}});
    REQUIRE(tables.edgePoints().count() > 512);
    CHECK(disagreements(tables, TextbookBake(terrain)) == 0);
}

TEST_CASE("A deferred L2 is adopted, unless an edit that bears on it came between") {
    const BakeOptions later{.maxPointsAtOnce = 0};
    Baker baked(generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1), later);
    REQUIRE(baked.lastRebuild().l2 == L2Outcome::Deferred);
    REQUIRE(baked.tables().l2() == nullptr);
    const Progress progress;
    const auto first = WorldTable::bake(baked.tables().awaitedGraph(), {}, progress);
    CHECK(progress.percent() == 100);

    SECTION("a lone wall in a room") {
        baked.apply(Patch::painting(baked.map().terrain, std::array{Cell{2, 2}}, Tile::Wall), later);
        CHECK(baked.adopt(first, {}));
    }
    SECTION("a closed door") {
        const Cell door = baked.tables().edgePoints()[0].cell;
        baked.apply(Patch::painting(baked.map().terrain, std::array{door}, Tile::Wall), later);
        CHECK_FALSE(baked.adopt(first, {}));
        CHECK(baked.adopt(WorldTable::bake(baked.tables().awaitedGraph(), {}, progress), {}));
    }
    CHECK(baked.tables().awaitedGraph() == nullptr);
    CHECK(disagreements(baked.tables(), TextbookBake(baked.map().terrain)) == 0);
    CHECK(baked.findings() == Baker(baked.map()).findings());

    progress.cancel();
    CHECK_THROWS_AS(WorldTable::bake(first->graph(), {}, progress), Cancelled);
}

TEST_CASE("A cursor finds the same regions as separate lookups") {
    Random random(9);
    for (int round = 0; round < 50; ++round) {
        const Terrain terrain = noiseMap(random).terrain;
        const Regions regions(terrain, [](Cell cell) { return cell.x % 5 == 2; });
        Regions::Cursor cursor(regions);
        for (const Cell cell : terrain.geometry().cells()) {
            REQUIRE(cursor.at(cell) == regions.at(cell));
        }
    }
}

TEST_CASE("Regions that share bands with earlier ones equal fresh ones") {
    Random random(4);
    for (const bool wraps : {false, true}) {
        Terrain terrain({{2, 5}, {9, 10}, wraps});
        Regions kept(terrain);
        for (int edit = 0; edit < 600; ++edit) {
            const Cell cell = anyCell(terrain.geometry(), random);
            terrain.set(cell, inverted(terrain[cell]));
            kept = Regions(terrain, &kept);
            const Regions fresh(terrain);
            REQUIRE(kept.count() == fresh.count());
            const Cell probe = anyCell(terrain.geometry(), random);
            REQUIRE(kept.at(probe) == fresh.at(probe));
            std::vector<Cell> reached;
            const Grid<Steps> distances = plainDistances(terrain, probe);
            for (const Cell other : terrain.isOpen(probe) ? distances.cells() : CellRect{}) {
                if (distances[other] != kUnreachable) {
                    reached.push_back(other);
                }
            }
            REQUIRE(kept.cellsOf(kept.at(probe)) == reached);
        }
    }
}

TEST_CASE("Regions are what a plain search reaches, numbered in reading order") {
    Random random(12);
    for (int round = 0; round < 200; ++round) {
        const Terrain terrain = noiseMap(random).terrain;
        const Regions regions(terrain);
        int found = 0;
        for (const Cell first : terrain.geometry().cells()) {
            REQUIRE((regions.at(first) == Regions::Id::Wall) == terrain.isWall(first));
            if (static_cast<int>(regions.at(first)) < found) {
                continue;
            }
            const Regions::Id region{found++};
            const Grid<Steps> plain = plainDistances(terrain, first);
            std::vector<Cell> reached;
            for (const Cell cell : plain.cells()) {
                REQUIRE((plain[cell] != kUnreachable) == (regions.at(cell) == region));
                if (plain[cell] != kUnreachable) {
                    reached.push_back(cell);
                }
            }
            REQUIRE(regions.cellsOf(region) == reached);
            REQUIRE(regions.sizeOf(region) == std::ssize(reached));
        }
        REQUIRE(regions.count() == found);
    }
}

} // namespace mapkiln
