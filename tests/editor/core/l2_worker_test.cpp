#include "editor/core/document.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

Map worldOfManyDoors() {
    return generateMap(kRooms, {{16, 14}, {9, 7}, true}, 1);
}

/// Walls up one side of a crossing.
Patch closingADoor(const Baker& baked, int point) {
    return changing(baked.tables().edgePoints()[point].cell, Tile::Wall);
}

void checkAsIfFresh(const Baker& baked) {
    const Baker fresh(baked.map());
    REQUIRE(baked.tables().l2() != nullptr);
    CHECK(std::ranges::equal(baked.tables().l2()->words(), fresh.tables().l2()->words()));
    CHECK(baked.findings() == fresh.findings());
}

} // namespace

TEST_CASE("A large L2 is baked after the edit, and is then that of a fresh bake") {
    Document document(worldOfManyDoors());
    int arrivals = 0;
    document.onChange(
        [&](Document::Change change) { arrivals += change == Document::Change::Baked ? 1 : 0; });
    REQUIRE(document.awaitsL2());
    awaitL2(document);
    checkAsIfFresh(document.baked());

    document.edit("Paint", closingADoor(document.baked(), 0));
    CHECK(document.baked().lastRebuild().l2 == L2Outcome::Deferred);
    CHECK(document.baked().tables().l2() == nullptr);
    awaitL2(document);
    CHECK(arrivals == 2);
    checkAsIfFresh(document.baked());
}

TEST_CASE("An L2 that edits have overtaken is dropped") {
    Document document(worldOfManyDoors());
    const std::shared_ptr<const EdgeGraph> first = document.baked().tables().awaitedGraph();
    for (int door = 0; door < 20; ++door) {
        document.pollJobs();
        document.edit("Paint", closingADoor(document.baked(), 7 * door));
    }
    Baker late = document.baked();

    CHECK_FALSE(late.adopt(WorldTable::bake(first, {}), {}));
    CHECK(late.tables().l2() == nullptr);

    awaitL2(document);
    checkAsIfFresh(document.baked());

    document.edit("Paint", closingADoor(document.baked(), 1));
    document.pollJobs();
    document.replace(generateMap(kRooms, kRooms.geometry, 1));
    document.pollJobs();
    checkAsIfFresh(document.baked());
}
