#pragma once

#include "bake/checks/finding.h"
#include "bake/town/town_paint.h"

namespace mapkiln {

/// What a mesh adds to the game's memory, at its three levels of detail.
std::size_t bytesInGame(const TownMesh& mesh);

/// Says why the game has no room for the map's meshes and paint, if it has none. Of the library's paint
/// meshes, only those that the paint uses count.
std::optional<std::string> whyTooLargeForGame(const Map& map, const TownPaint& paint,
                                              const MeshLibrary& library);
/// The part of that which holds for any game.
std::optional<std::string> whyTooManyMeshes(const TownPaint& paint, const TownTable& town);

/// `whyTooLargeForGame` as a finding.
std::vector<Finding> memoryFindings(const Map& map, const TownPaint& paint, const MeshLibrary& library);

} // namespace mapkiln
