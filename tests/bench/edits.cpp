#include "bake/baker/baker.h"
#include "bake/base/random.h"
#include "tests/bench/suite.h"
#include "tests/textbook/textbook_bake.h"

namespace mapkiln {

namespace {

using Edits = std::vector<Patch> (*)(const Map&);

/// Fewer in the large world, where each may take long.
int editsIn(const Map& map) {
    return &map == &usualWorld() ? 31 : 5;
}

/// Each turns a random cell over, and the next turns it back.
std::vector<Patch> wallEdits(const Map& map) {
    const Size world = map.geometry().worldSize();
    Random random(1);
    std::vector<Patch> edits;
    for (int edit = 0; edit < editsIn(map); ++edit) {
        const Cell cell{random.below(world.width), random.below(world.height)};
        edits.push_back(Patch::painting(map.terrain, std::array{cell}, inverted(map.terrain[cell])));
        edits.push_back(edits.back().reversed());
    }
    return edits;
}

/// Each closes both sides of a random crossing, and the next opens them.
std::vector<Patch> doorEdits(const Map& map) {
    const EdgePoints points(map.terrain);
    Random random(2);
    std::vector<Patch> edits;
    for (int edit = 0; edit < editsIn(map); ++edit) {
        const EdgePoint& door = points[random.below(points.count())];
        edits.push_back(
            Patch::painting(map.terrain, std::array{door.cell, points[door.partner].cell}, Tile::Wall));
        edits.push_back(edits.back().reversed());
    }
    return edits;
}

template <typename Apply>
Seconds medianEdit(const std::vector<Patch>& edits, Apply apply) {
    std::vector<Seconds> times;
    times.reserve(edits.size());
    for (const Patch& edit : edits) {
        times.push_back(timed([&] { apply(edit); }));
    }
    return medianOf(times);
}

void addTables(const std::string& name, Edits edits) {
    measure(name + ": textbook", [edits](benchmark::State&) {
        Map map = usualWorld();
        TextbookBake tables(map.terrain);
        return medianEdit(edits(map), [&](const Patch& edit) {
            edit.applyTo(map);
            tables.rebake(map.terrain, edit.touchedScreens(map.geometry()));
        });
    });
    measure(name + ": tables", [edits](benchmark::State&) {
        Map map = usualWorld();
        PathTables tables(map.terrain, map.settings.edgeCap);
        return medianEdit(edits(map), [&](const Patch& edit) {
            edit.applyTo(map);
            tables.rebake(map.terrain, edit.touchedScreens(map.geometry()), map.settings.edgeCap);
        });
    });
    compare(name + ", against the textbook", name + ": textbook", name + ": tables");
}

void addChecked(const std::string& name, const Map& map, Edits edits, const BakeOptions& options) {
    measure(name, [&map, edits, options](benchmark::State&) {
        Baker baked(map);
        return medianEdit(edits(map), [&](const Patch& edit) { baked.apply(edit, options); });
    });
}

} // namespace

void addEditBenchmarks() {
    addTables("One wall", wallEdits);
    addTables("One door", doorEdits);
    addChecked("One wall: tables and checks", usualWorld(), wallEdits, {});
    compare("One wall and every check, against the textbook", "One wall: textbook",
            "One wall: tables and checks");

    addChecked("One wall: tables and checks, 32x20", largeWorld(), wallEdits, {});
    addChecked("One door: tables and checks", usualWorld(), doorEdits, {});
    addChecked("One door: tables and checks, 32x20", largeWorld(), doorEdits, {});
    addChecked("One door: all but L2, 32x20", largeWorld(), doorEdits, {.maxPointsAtOnce = 0});
    compare("32x20 against 8x8: one wall", "One wall: tables and checks, 32x20",
            "One wall: tables and checks");
    compare("32x20 against 8x8: one door", "One door: tables and checks, 32x20",
            "One door: tables and checks");
}

} // namespace mapkiln
