#pragma once

#include "bake/art/styles/sketch.h"

namespace mapkiln {

/// What a built-in paint mesh is made for.
struct Site {
    Joins joins;
    /// The town's grass, near and far. The game's own two differ.
    Colour grass;
    Colour farGrass;
};

/// A built-in paint mesh at its levels of detail. Its front is to the east.
struct Sculpture {
    Sketch full;
    /// Seen from afar, and casts the shadow. For a low mesh it is one square of ground.
    Sketch block;
    /// A simple mesh to draw in place of the imposter, where the shape is too far from a box to be painted on
    /// one.
    std::optional<Sketch> middle = {};
};

/// A low mesh stays under this, and so under the tanks and mites.
inline constexpr double kLowestTop = 23.0 / 128;

inline constexpr Colour kTimber = Colour::hex(0xB98552);
inline constexpr Colour kDarkTimber = Colour::hex(0x6E4A32);
inline constexpr Colour kFlagstone = Colour::hex(0xC9C0B0);
inline constexpr Colour kSett = Colour::hex(0xA3A7AE);
inline constexpr Colour kBeach = Colour::hex(0xE8D49C);
inline constexpr Colour kWhitewash = Colour::hex(0xFAF5EA);
inline constexpr Colour kSignalRed = Colour::hex(0xD9483B);
inline constexpr Colour kIron = Colour::hex(0x3C414C);

// In water.cpp.
Sculpture sculptShore(const Site& site);
Sculpture sculptCanal(const Site& site);
Sculpture sculptSailingBoat(const Site& site);
Sculpture sculptBarge(const Site& site);
Sculpture sculptDeck(const Site& site);

// In masonry.cpp.
Sculpture sculptRampart(const Site& site);
Sculpture sculptSquareTower(const Site& site);
Sculpture sculptRoundTower(const Site& site);
Sculpture sculptLighthouse(const Site& site);
Sculpture sculptBellTower(const Site& site);
Sculpture sculptFountain(const Site& site);
Sculpture sculptPaving(const Site& site);
Sculpture sculptSetts(const Site& site);

// In nature.cpp.
Sculpture sculptHedge(const Site& site);
Sculpture sculptPines(const Site& site);
Sculpture sculptOaks(const Site& site);
Sculpture sculptMaples(const Site& site);
Sculpture sculptRocks(const Site& site);
Sculpture sculptSand(const Site& site);
Sculpture sculptFlowers(const Site& site);
Sculpture sculptUndergrowth(const Site& site);

// In farm.cpp.
Sculpture sculptWindmill(const Site& site);
Sculpture sculptHaystacks(const Site& site);
Sculpture sculptField(const Site& site);

// In goods.cpp.
Sculpture sculptCrates(const Site& site);
Sculpture sculptBarrels(const Site& site);
Sculpture sculptCrane(const Site& site);
Sculpture sculptRedStall(const Site& site);
Sculpture sculptGreenStall(const Site& site);

// In houses.cpp.
Sculpture sculptRedTownhouse(const Site& site);
Sculpture sculptBlueTownhouse(const Site& site);
Sculpture sculptYellowTownhouse(const Site& site);
Sculpture sculptWhiteTownhouse(const Site& site);
Sculpture sculptThatchedCottage(const Site& site);
Sculpture sculptTimberedHouse(const Site& site);
Sculpture sculptStoneCottage(const Site& site);
Sculpture sculptBrickWarehouse(const Site& site);
Sculpture sculptBoatShed(const Site& site);

} // namespace mapkiln
