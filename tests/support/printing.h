#pragma once

#include "bake/baker/baker.h"
#include "bake/base/colours.h"
#include "tests/support/catch.h"

#include <ostream>

// How a failed assertion prints our values, which Catch2 would otherwise show as {?}.
namespace mapkiln {

struct Buttons;
struct Coverage;
struct Position;
struct Probe;
struct Vector;

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, Screen screen);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, Sides sides);
std::ostream& operator<<(std::ostream& out, const CellRect& cells);
std::ostream& operator<<(std::ostream& out, Position position);
std::ostream& operator<<(std::ostream& out, Colour colour);
std::ostream& operator<<(std::ostream& out, const Vector& vector);
std::ostream& operator<<(std::ostream& out, const Geometry& geometry);
std::ostream& operator<<(std::ostream& out, const Tiles& tiles);
std::ostream& operator<<(std::ostream& out, const Terrain& terrain);
std::ostream& operator<<(std::ostream& out, const Profile& profile);
std::ostream& operator<<(std::ostream& out, const EntityId& id);
std::ostream& operator<<(std::ostream& out, const Entity& entity);
std::ostream& operator<<(std::ostream& out, const ArtBinding& binding);
std::ostream& operator<<(std::ostream& out, const ArtSettings& art);
std::ostream& operator<<(std::ostream& out, const Map& map);
std::ostream& operator<<(std::ostream& out, const CellChange& change);
std::ostream& operator<<(std::ostream& out, const Patch& patch);
std::ostream& operator<<(std::ostream& out, const Finding& finding);
std::ostream& operator<<(std::ostream& out, const Probe& probe);
std::ostream& operator<<(std::ostream& out, Buttons buttons);
std::ostream& operator<<(std::ostream& out, const Coverage& coverage);

/// A grid can have a million values, so only the first are printed.
template <typename Value>
std::ostream& operator<<(std::ostream& out, const Grid<Value>& grid) {
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(grid.values()), 256);
    return out << grid.size() << " values, beginning "
               << Catch::Detail::stringify(
                      std::vector<Value>(grid.values().begin(), grid.values().begin() + shown));
}

} // namespace mapkiln
