#include "bake/edits/generate/generator.h"

#include "bake/edits/generate/screen_stamp.h"
#include "bake/paths/doors.h"

#include <numeric>

namespace mapkiln {
namespace {

void openCrossing(Terrain& terrain, const Border& border, Cell cell) {
    terrain.set(cell, Tile::Open);
    terrain.set(*terrain.geometry().neighbour(cell, border.side), Tile::Open);
}

/// Opens up to `wanted` doors, away from the corners and from each other. Returns how many it opened.
int openDoors(Terrain& terrain, const Border& border, int wanted, Random& random) {
    const CellRect side = terrain.geometry().side(border.screen, border.side);
    const Offset along = stepToward(border.side == Compass::East ? Compass::South : Compass::East);
    const int places = side.size.area() - 2;
    const int doors = places >= 4 ? wanted : std::min(wanted, 1);
    for (int door = 0; door < doors; ++door) {
        const int stretch = doors == 1 ? places : (places - 1) / 2;
        const int place = 1 + door * (places - stretch) + random.below(stretch);
        openCrossing(terrain, border, side.origin + Offset{along.dx * place, along.dy * place});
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

/// Opens a door on each border of a spanning tree, and others at random while the total is within
/// `edgePoints`.
void joinScreens(Terrain& terrain, int edgePoints, Random& random) {
    const Geometry& geometry = terrain.geometry();
    std::vector<Border> borders = bordersOf(geometry);
    random.shuffle(borders);
    const std::vector<bool> inTree = spanningTree(geometry, borders);
    int spareDoors = std::max(edgePoints / kEdgePointsPerCrossing - (geometry.screenCount.area() - 1), 0);
    for (std::size_t index = 0; index < borders.size(); ++index) {
        const int needed = inTree[index] ? 1 : 0;
        int wanted = inTree[index] || random.percent(45) ? 1 : 0;
        wanted += wanted > 0 && random.percent(10) ? 1 : 0;
        wanted = std::clamp(needed + spareDoors, needed, wanted);
        spareDoors -= openDoors(terrain, borders[index], wanted, random) - needed;
    }
}

void openCentredDoors(Terrain& terrain, int edgeCap) {
    std::vector<Border> borders = bordersOf(terrain.geometry());
    if (kEdgePointsPerCrossing * std::ssize(borders) > edgeCap) {
        std::erase_if(borders, [](const Border& border) { return border.beyond <= border.screen; });
    }
    for (const Border& border : borders) {
        openCrossing(terrain, border, terrain.geometry().side(border.screen, border.side).centre());
    }
}

void layOutDoors(Map& map, DoorLayout doors, Random& random) {
    switch (doors) {
    case DoorLayout::Random: joinScreens(map.terrain, map.settings.edgeCap * 4 / 5, random); break;
    case DoorLayout::Fewest: joinScreens(map.terrain, 0, random); break;
    case DoorLayout::Centred: openCentredDoors(map.terrain, map.settings.edgeCap); break;
    case DoorLayout::Sealed: break;
    }
}

Map generateFrom(std::span<const Pattern> patterns, const Profile& profile, const Geometry& geometry,
                 Seed seed, DoorLayout doors) {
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
    layOutDoors(map, doors, random);
    // Tank Combat's stock starts and nests already lie on each screen's open ring.
    if (!profile.compilesInPlacements) {
        map.entities.at(startId(0)).cell() = {1, geometry.screenSize.height / 2};
    }
    return map;
}

} // namespace

Map generateMap(const Profile& profile, const Geometry& geometry, Seed seed, DoorLayout doors) {
    return generateFrom(allPatterns(), profile, geometry, seed, doors);
}

Map generateBareMap(const Profile& profile, const Geometry& geometry, Seed seed, DoorLayout doors) {
    const std::array bare{Pattern{"bare", [](Tiles& /*floor*/, Random& /*random*/) {}}};
    return generateFrom(bare, profile, geometry, seed, doors);
}

Map openField(const Profile& profile, const Geometry& geometry) {
    return makeMap(profile, Terrain(geometry));
}

} // namespace mapkiln
