#include "bake/edits/generate/symmetric_world.h"

#include "bake/base/union_find.h"
#include "bake/edits/design/originals.h"
#include "bake/edits/design/repeat.h"
#include "bake/paths/doors.h"
#include "bake/paths/regions.h"

namespace mapkiln {

namespace {

/// Half of a screen on an axis, with its mirror image, may enclose floor. Every generated screen has an open
/// ring.
void fillEnclosedFloor(Terrain& terrain) {
    const Geometry& geometry = terrain.geometry();
    for (const Screen screen : geometry.screens()) {
        const Terrain alone = terrain.screenAlone(screen);
        const Regions regions(alone);
        const Cell onRing{std::min(1, geometry.screenSize.width - 1),
                          std::min(1, geometry.screenSize.height - 1)};
        for (const Cell cell : alone.tiles().cells()) {
            if (regions.at(cell) != regions.at(onRing)) {
                terrain.set(geometry.cellAt(screen, {cell.x, cell.y}), Tile::Wall);
            }
        }
    }
}

/// An arrangement that is mirrored both ways also has each lesser symmetry. The starts are well apart, every
/// other screen has a nest, and the spare nests stand at the centre, where they favour nobody much.
void placeInQuarters(Map& map) {
    const Geometry& geometry = map.geometry();
    const Screen home{(geometry.screenCount.width - 1) / 4, (geometry.screenCount.height - 1) / 4};
    const Start first = map.starts().front();
    std::vector<Start> starts;
    std::vector<Cell> nests;
    const auto addNests = [&](Cell cell) {
        for (const FlipInfo& side : kFlips) {
            nests.push_back(flipped(cell, side.flip, geometry.cells()));
        }
    };
    starts.reserve(kFlips.size());
    for (const FlipInfo& side : kFlips) {
        starts.push_back(
            {flipped(geometry.cellAt(home, geometry.localOf(first.cell)), side.flip, geometry.cells()),
             flipped(first.facing, side.flip)});
    }
    for (const Cell at : CellRect{{}, {geometry.screenCount.width / 2, geometry.screenCount.height / 2}}) {
        if (const Screen screen{at.x, at.y}; screen != home && map.profile.stockNest) {
            addNests(geometry.cellAt(screen, *map.profile.stockNest));
        }
    }
    addNests(geometry.cells().centre() + Offset{-2, -2});
    nests.resize(map.nests().size());
    assignStarts(map.entities, starts);
    assignNests(map.entities, nests);
}

class SymmetricDoors {
public:
    explicit SymmetricDoors(Map& map) : map_(map), groups_(map.geometry().screenCount.area()) {}

    /// Kruskal's algorithm, where taking a border also takes its mirror images.
    void join(std::span<const Border> borders, Random& random) {
        for (const Border& border : borders) {
            if (groupOf(border.screen) != groupOf(border.beyond)) {
                open(doorAt(border, anyPlaceOn(border, random)));
            }
        }
    }

    void addMore(std::span<const Border> borders, int maxEdgePoints, Random& random) {
        for (const Border& border : borders) {
            // Each mirror image of a border has its own turn.
            if (edgePointsOn(map_.terrain, border) == 0 &&
                random.percent(45 / (1 + static_cast<int>(flips().size())))) {
                const Patch door = doorAt(border, anyPlaceOn(border, random));
                if (edgePoints_ + edgePointChange(map_.terrain, door) <= maxEdgePoints) {
                    open(door);
                }
            }
        }
    }

    void addCentred(std::span<const Border> borders) {
        for (const Border& border : borders) {
            if (edgePointsOn(map_.terrain, border) == 0) {
                open(doorAt(border, map_.geometry().side(border.screen, border.side).centre()));
            }
        }
    }

private:
    std::span<const Flip> flips() const { return infoOf(map_.settings.design.symmetry).flips; }
    int groupOf(Screen screen) { return groups_.rootOf(map_.geometry().number(screen)); }

    Cell anyPlaceOn(const Border& border, Random& random) const {
        const CellRect side = map_.geometry().side(border.screen, border.side);
        const int place = 1 + random.below(side.size.area() - 2);
        return side.origin + (border.side == Compass::East ? Offset{0, place} : Offset{place, 0});
    }

    Patch doorAt(const Border& border, Cell cell) const {
        return *repeated(map_, Patch::painting(map_.terrain, std::array{cell, cell + stepToward(border.side)},
                                               Tile::Open));
    }

    void open(const Patch& door) {
        edgePoints_ += edgePointChange(map_.terrain, door);
        door.applyTo(map_);
        const Geometry& geometry = map_.geometry();
        for (const CellChange& change : door.walls()) {
            for (const Compass side : kCompassOrder) {
                if (const std::optional<Cell> onto = map_.terrain.stepFrom(change.cell, side)) {
                    groups_.join(geometry.number(geometry.screenOf(change.cell)),
                                 geometry.number(geometry.screenOf(*onto)));
                }
            }
        }
    }

    Map& map_;
    UnionFind groups_;
    int edgePoints_ = 0;
};

} // namespace

Map symmetricWorld(Map sealed, Symmetry symmetry, Seed seed, DoorLayout doors) {
    Map map = std::move(sealed);
    map.settings.design.symmetry = symmetry;
    if (map.profile.compilesInPlacements) {
        placeInQuarters(map);
    }
    mirroringSide(map, Flip::None).applyTo(map);
    fillEnclosedFloor(map.terrain);

    Random random(seed);
    SymmetricDoors opener(map);
    std::vector<Border> borders = bordersOf(map.geometry());
    if (doors == DoorLayout::Centred) {
        if (kEdgePointsPerCrossing * std::ssize(borders) > map.settings.edgeCap) {
            std::erase_if(borders, [](const Border& border) { return border.beyond <= border.screen; });
        }
        opener.addCentred(borders);
    } else if (doors != DoorLayout::Sealed) {
        random.shuffle(borders);
        opener.join(borders, random);
        opener.addMore(borders, doors == DoorLayout::Random ? map.settings.edgeCap * 4 / 5 : 0, random);
    }
    return map;
}

Map newWorld(const Profile& profile, const Geometry& geometry, WorldContents contents, Seed seed,
             DoorLayout doors, Symmetry symmetry) {
    const bool isEmpty = contents == WorldContents::Empty;
    const auto generate = contents == WorldContents::Bare ? generateBareMap : generateMap;
    if (symmetry == Symmetry::None) {
        return isEmpty ? openField(profile, geometry) : generate(profile, geometry, seed, doors);
    }
    return isEmpty
               ? symmetricWorld(openField(profile, geometry), symmetry, seed, DoorLayout::Sealed)
               : symmetricWorld(generate(profile, geometry, seed, DoorLayout::Sealed), symmetry, seed, doors);
}

} // namespace mapkiln
