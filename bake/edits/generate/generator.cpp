#include "bake/edits/generate/generator.h"

#include "bake/derived/paths/doors.h"
#include "bake/edits/generate/screen_stamp.h"

#include <numeric>

namespace mapkiln {
namespace {

/// Opens up to `wanted` doors, away from the corners and from each other. Returns how many it opened.
int openDoors(Terrain& terrain, const Border& border, int wanted, Random& random) {
    const CellRect side = terrain.geometry().side(border.screen, border.side);
    const Offset along = stepToward(border.side == Compass::East ? Compass::South : Compass::East);
    const int places = side.size.area() - 2;
    const int doors = places >= 4 ? wanted : std::min(wanted, 1);
    for (int door = 0; door < doors; ++door) {
        const int stretch = doors == 1 ? places : (places - 1) / 2;
        const int place = 1 + door * (places - stretch) + random.below(stretch);
        const Cell cell = side.origin + Offset{along.dx * place, along.dy * place};
        terrain.set(cell, Tile::Open);
        terrain.set(*terrain.geometry().neighbour(cell, border.side), Tile::Open);
    }
    return doors;
}

/// Kruskal's algorithm on shuffled borders. Returns whether each border is in the spanning tree.
std::vector<bool> spanningTree(const Geometry& geometry, const std::vector<Border>& borders) {
    std::vector<int> group(geometry.screenCount.area());
    std::iota(group.begin(), group.end(), 0);
    std::vector<bool> inTree;
    for (const Border& border : borders) {
        const int here = group[geometry.number(border.screen)];
        const int there = group[geometry.number(border.beyond)];
        inTree.push_back(here != there);
        std::replace(group.begin(), group.end(), here, there);
    }
    return inTree;
}

void joinScreens(Terrain& terrain, int edgeCap, Random& random) {
    const Geometry& geometry = terrain.geometry();
    std::vector<Border> borders = bordersOf(geometry);
    random.shuffle(borders);
    const std::vector<bool> inTree = spanningTree(geometry, borders);
    // A door is two edge points. A fifth of the cap is left for doors that the designer adds.
    int spareDoors = edgeCap * 4 / 5 / 2 - (geometry.screenCount.area() - 1);
    for (std::size_t index = 0; index < borders.size(); ++index) {
        const int needed = inTree[index] ? 1 : 0;
        int wanted = inTree[index] || random.percent(45) ? 1 : 0;
        wanted += wanted > 0 && random.percent(10) ? 1 : 0;
        wanted = std::clamp(needed + spareDoors, needed, wanted);
        spareDoors -= openDoors(terrain, borders[index], wanted, random) - needed;
    }
}

Map generateFrom(std::span<const Pattern> patterns, const Profile& profile, const Geometry& geometry,
                 Seed seed) {
    assert(std::min(geometry.screenSize.width, geometry.screenSize.height) >= kMinGeneratedSide);
    Random random(seed);
    Map map = makeMap(profile, Terrain(geometry));
    // A shuffle bag, so that every pattern appears before any repeats.
    std::vector<Pattern> bag;
    for (const Screen screen : geometry.screens()) {
        if (bag.empty()) {
            bag.assign(patterns.begin(), patterns.end());
            random.shuffle(bag);
        }
        map.terrain.paste(stampScreen(geometry.screenSize, bag.back(), random),
                          geometry.cellsOf(screen).origin);
        bag.pop_back();
    }
    joinScreens(map.terrain, map.settings.edgeCap, random);
    // Tank Combat's stock starts and nests already lie on each screen's open ring.
    if (!profile.compilesInPlacements) {
        map.entities[startId(0)].cell = {1, geometry.screenSize.height / 2};
    }
    return map;
}

} // namespace

Map generateMap(const Profile& profile, const Geometry& geometry, Seed seed) {
    return generateFrom(allPatterns(), profile, geometry, seed);
}

Map generateBareMap(const Profile& profile, const Geometry& geometry, Seed seed) {
    const std::array bare{Pattern{"bare", [](Tiles& /*floor*/, Random& /*random*/) {}}};
    return generateFrom(bare, profile, geometry, seed);
}

Map openField(const Profile& profile, const Geometry& geometry) {
    return makeMap(profile, Terrain(geometry));
}

} // namespace mapkiln
