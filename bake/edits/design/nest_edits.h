#pragma once

#include "bake/checks/reach.h"
#include "bake/edits/piece.h"

namespace mapkiln {

// Edits of many nests. Each moves one nest of a symmetrical set, and leaves the others to `repeated`.

/// Moves those of the nests that are walls, each to the nearest free floor. Once most of the world is joined
/// up, that floor must be reachable.
Patch movingNestsToFloor(const Map& map, const Reach& reach, std::span<const EntityId> nests);

/// Spreads the nests over the open cells of an area, so that each is in the middle of an equal share by
/// walking distance. The area's other nests, and its starts, stay, and have their shares. The patch is empty
/// if there is too little floor.
Patch spreadingNests(const Map& map, const Reach& reach, std::span<const EntityId> nests,
                     std::span<const Cell> area);

/// Brings a nest to each place where the piece has one. The game's nests are fixed in number, so it takes
/// those under the piece, then the nearest, and last those that stand in another copy of the piece.
Patch pastingNests(const Map& map, const Piece& piece);

} // namespace mapkiln
