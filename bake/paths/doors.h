#pragma once

#include "bake/map/patch.h"

#include <vector>

namespace mapkiln {

/// The east or south side of a screen, where another screen lies beyond.
struct Border {
    Screen screen;
    Compass side = Compass::East;
    Screen beyond;

    bool operator==(const Border&) const = default;
};

/// In the order of their screens, east before south.
std::vector<Border> bordersOf(const Geometry& geometry);

/// "between screens 3,2 and 4,2", or "between Blue's home and screen 4,2".
std::string nameOf(const Border& border, const Map& map);

/// Two open cells that face each other across a border. Each is an edge point.
using Crossing = std::array<Cell, 2>;

inline constexpr int kEdgePointsPerCrossing = 2;

/// An unbroken run of crossings along a border.
struct Door {
    Border border;
    /// The first cell of each is in `border.screen`.
    std::vector<Crossing> crossings;

    int width() const { return static_cast<int>(crossings.size()); }
    int edgePoints() const { return kEdgePointsPerCrossing * width(); }
    /// The door's cells on both sides of the border, in reading order.
    std::vector<Cell> cells() const;

    bool operator==(const Door&) const = default;
};

std::vector<Door> doorsThrough(const Terrain& terrain, const Border& border);
std::vector<Door> doorsOf(const Terrain& terrain);
/// The door's cells on each side of the border from which no step leads anywhere but within the door.
std::vector<std::vector<Cell>> blindSidesOf(const Terrain& terrain, const Door& door);
int edgePointsOn(const Terrain& terrain, const Border& border);

/// How many edge points a patch would add to the walls that it applies to. Negative if it frees some.
int edgePointChange(const Terrain& terrain, const Patch& patch);

} // namespace mapkiln
