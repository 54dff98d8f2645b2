#pragma once

#include "bake/checks/asymmetry.h"
#include "bake/map/patch.h"

namespace mapkiln {

// Edits that make copies agree, by taking one of them as the original.

/// Gives the copies of these cells their values and their entities. Of two cells that are copies, the first
/// decides.
Patch copyingFrom(const Map& map, std::span<const Cell> originals);

/// Puts the starts or nests that are in no set into sets, around those on one side if it has enough.
Patch regrouping(const Map& map, EntityType type, Flip side);

/// Makes the whole map symmetrical.
Patch mirroringSide(const Map& map, Flip side);

/// The ways to mend an asymmetry, each with a title that names the original.
std::vector<std::pair<std::string, Patch>> waysToMend(const Map& map, const Asymmetry& asymmetry);

/// Links screens to the original, which may be linked already, and gives them its inside.
Patch linkingScreens(const Map& map, Screen original, std::span<const Screen> screens, Flip flip);
/// The screens keep what they hold.
Patch unlinkingScreens(const Map& map, std::span<const Screen> screens);

} // namespace mapkiln
