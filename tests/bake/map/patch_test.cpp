#include "bake/edits/compare/merge.h"
#include "bake/map/patch.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// Of any shape, with some of each layer, of entities and of settings.
Map anyMap(Random& random) {
    Map map = noiseMap(random);
    for (int change = random.below(6); change > 0; --change) {
        map.setValue(MapLayer::Heights, anyCell(map.geometry(), random),
                     static_cast<CellValue>(random.below(4)));
        map.terrain.addFence(anyCell(map.geometry(), random), kCompassOrder[random.below(4)]);
        const EntityId id = nestId(random.below(4));
        map.entities[id] = {EntityType::Nest, {anyCell(map.geometry(), random)}};
    }
    map.settings.tunables.tankSpeed = random.below(2);
    return map;
}

Map patched(Map map, const Patch& patch) {
    patch.applyTo(map);
    return map;
}

} // namespace

TEST_CASE("A patch takes any map to any other, and reverses and composes") {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Map a = anyMap(random);
        const Map b = anyMap(random);
        const Map c = random.percent(20) ? a : anyMap(random);
        CAPTURE(round);
        const Patch first = Patch::between(a, b);
        REQUIRE(patched(a, first) == b);
        REQUIRE(patched(b, first.reversed()) == a);
        REQUIRE(first.then(Patch::between(b, c)) == Patch::between(a, c));
    }
}

TEST_CASE("Moving a start records that start and nothing else") {
    Map before = generateMap(kTankCombat, kTankCombat.geometry, 1);
    before.setValue(MapLayer::Heights, {3, 3}, 5);
    Map after = before;
    after.entities.at(startId(2)).cell() = {4, 4};
    Patch wanted;
    wanted.entities = {{startId(2), before.entities.at(startId(2)), after.entities[startId(2)]}};
    CHECK(Patch::between(before, after) == wanted);
}

TEST_CASE("Entities merge by id, as they are added, moved and removed") {
    Map base = drawnMap({"......"}, {6, 1});
    assignNests(base.entities, std::vector<Cell>{{1, 0}, {2, 0}});
    Map ours = base;
    ours.entities.erase(nestId(0));
    Map theirs = base;
    theirs.entities.at(nestId(1)).cell() = {3, 0};
    theirs.entities[nestId(7)] = {EntityType::Nest, {{4, 0}}};
    const Merge merge = mergeMaps(base, ours, theirs);
    CHECK_THAT(merge.conflicts, IsEmpty());
    CHECK(merge.map.nests() == std::vector<Cell>{{3, 0}, {4, 0}});

    theirs.entities.at(nestId(0)).cell() = {5, 0};
    CHECK(mergeMaps(base, ours, theirs).conflicts ==
          std::vector<std::string>{"nest 0: it was 1,0; ours is nothing; theirs is 5,0"});
}
