#include "bake/art/styles/built_in_meshes.h"

#include "bake/art/fit.h"
#include "bake/art/raster.h"
#include "bake/art/styles/sculptures.h"

namespace mapkiln {

TownMesh BuiltInPaintMesh::meshFor(Joins joins, const TownTable& town) const {
    const auto fromAbove = [](const Mesh& mesh) {
        return meanColour(project(mesh, kFromAbove, 8)).value_or(Colour{});
    };
    const Sculpture sculpture =
        make({joins, fromAbove(town[town.grass].full), fromAbove(town[town.grass].block)});
    const int level = town.groundLevel();
    // All low meshes have one height, so that their blocks are alike and the preview can merge them.
    const double top = std::max(boundsOf(sculpture.full.model()).high.z, kLowestTop);
    const int halfHeight = static_cast<int>(std::ceil((top * 128 + level) / 2));
    const auto stored = [&](const Sketch& sketch) {
        Model model = sketch.model();
        moveCorners(model, [&](Vector at) {
            return Vector{at.x, at.y, std::max(at.z * 128 + level, 0.0) / halfHeight - 1};
        });
        return quantise(model, {1, 1, halfHeight / 128.0});
    };
    return {stored(sculpture.full), untextured(stored(sculpture.middle.value_or(sculpture.block))),
            stored(sculpture.block), halfHeight};
}

std::span<const BuiltInPaintMesh> builtInPaintMeshes() {
    using Entry = BuiltInPaintMesh;
    static constexpr std::array kMeshes{
        Entry{"shore", "Shore", sculptShore, true, Joining::Water},
        Entry{"canal", "Canal", sculptCanal, true, Joining::Water},
        Entry{"sailing_boat", "Sailing boat", sculptSailingBoat, true, Joining::Afloat},
        Entry{"barge", "Barge", sculptBarge, true, Joining::Afloat},
        Entry{"rampart", "Rampart", sculptRampart, true, Joining::Walls},
        Entry{"square_tower", "Square tower", sculptSquareTower},
        Entry{"round_tower", "Round tower", sculptRoundTower},
        Entry{"lighthouse", "Lighthouse", sculptLighthouse},
        Entry{"bell_tower", "Bell tower", sculptBellTower},
        Entry{"fountain", "Fountain", sculptFountain},
        Entry{"hedge", "Hedge", sculptHedge, true, Joining::Walls},
        Entry{"pines", "Pines", sculptPines},
        Entry{"oaks", "Oaks", sculptOaks},
        Entry{"maples", "Maples", sculptMaples},
        Entry{"rocks", "Rocks", sculptRocks},
        Entry{"windmill", "Windmill", sculptWindmill},
        Entry{"haystacks", "Haystacks", sculptHaystacks},
        Entry{"crates", "Crates", sculptCrates},
        Entry{"barrels", "Barrels", sculptBarrels},
        Entry{"crane", "Crane", sculptCrane},
        Entry{"red_stall", "Red stall", sculptRedStall},
        Entry{"green_stall", "Green stall", sculptGreenStall},
        Entry{"red_townhouse", "Red townhouse", sculptRedTownhouse},
        Entry{"blue_townhouse", "Blue townhouse", sculptBlueTownhouse},
        Entry{"yellow_townhouse", "Yellow townhouse", sculptYellowTownhouse},
        Entry{"white_townhouse", "White townhouse", sculptWhiteTownhouse},
        Entry{"thatched_cottage", "Thatched cottage", sculptThatchedCottage},
        Entry{"timbered_house", "Timbered house", sculptTimberedHouse},
        Entry{"stone_cottage", "Stone cottage", sculptStoneCottage},
        Entry{"brick_warehouse", "Brick warehouse", sculptBrickWarehouse},
        Entry{"boat_shed", "Boat shed", sculptBoatShed},
        Entry{"deck", "Deck", sculptDeck, false, Joining::Floor},
        Entry{"paving", "Paving", sculptPaving, false},
        Entry{"setts", "Setts", sculptSetts, false},
        Entry{"sand", "Sand", sculptSand, false},
        Entry{"field", "Field", sculptField, false},
        Entry{"flowers", "Flowers", sculptFlowers, false},
        Entry{"undergrowth", "Undergrowth", sculptUndergrowth, false},
    };
    return kMeshes;
}

} // namespace mapkiln
