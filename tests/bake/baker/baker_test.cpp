#include "bake/map/patch.h"
#include "formats/baked/table_binaries.h"
#include "tests/support/support.h"

#include <numeric>

using namespace mapkiln;

namespace {

void requireSameAsFresh(const Baker& edited) {
    const Baker fresh(edited.map());
    REQUIRE(edited.findings() == fresh.findings());
    REQUIRE((edited.tables().l2() == nullptr) == (fresh.tables().l2() == nullptr));
    const EdgePoints points(edited.map().terrain);
    REQUIRE(edited.tables().edgePointCount() == points.count());
    REQUIRE(edited.tables().edgePoints() == points);
    if (edited.tables().graph() != nullptr) {
        REQUIRE(*edited.tables().graph() == *fresh.tables().graph());
    }
    const std::vector<BakedFile> ours = emitTableBinaries({edited, {}, {}});
    const std::vector<BakedFile> theirs = emitTableBinaries({fresh, {}, {}});
    for (std::size_t file = 0; file < ours.size(); ++file) {
        REQUIRE(ours[file].bytes == theirs[file].bytes);
    }
}

} // namespace

TEST_CASE("Any run of edits and undos equals a fresh bake") {
    Random random(4);
    for (int round = 0; round < 30; ++round) {
        Map first = noiseMap(random);
        // Near the cap, edits take the map over it and back.
        first.settings.edgeCap = EdgePoints(first.terrain).count() + random.below(4);
        Baker baked(first);
        std::vector<Patch> done;
        for (int step = 0; step < 25; ++step) {
            if (!done.empty() && random.percent(30)) {
                baked.apply(done.back().reversed());
                done.pop_back();
            } else {
                const std::array cells{anyCell(first.geometry(), random), anyCell(first.geometry(), random)};
                done.push_back(Patch::painting(baked.map().terrain, cells,
                                               random.percent(50) ? Tile::Wall : Tile::Open));
                baked.apply(done.back());
            }
            requireSameAsFresh(baked);
        }
        baked.apply(std::accumulate(done.begin(), done.end(), Patch{}, std::mem_fn(&Patch::then)).reversed());
        REQUIRE(baked.map() == first);
        requireSameAsFresh(baked);
    }
}

TEST_CASE("An edit bakes the L1 of its own screen alone") {
    Baker baked(generateBareMap(kTankCombat, kTankCombat.geometry, 1));
    const PathTables before = baked.tables();
    baked.apply(Patch::painting(baked.map().terrain, std::array{Cell{70, 37}}, Tile::Wall));
    CHECK(baked.lastRebuild().screens == std::vector{Screen{3, 2}});
    for (const Screen screen : kTankCombat.geometry.screens()) {
        CHECK((&before.l1(screen) == &baked.tables().l1(screen)) == (screen != Screen{3, 2}));
    }
}

TEST_CASE("L2 is left out while the map is over the cap") {
    Baker baked(openField(kTankCombat, kTankCombat.geometry));
    baked.apply(Patch::painting(baked.map().terrain, std::array{Cell{5, 5}}, Tile::Wall));
    CHECK(baked.tables().edgePoints().count() == 4480);
    CHECK(baked.lastRebuild().l2 == L2Outcome::Skipped);
}
