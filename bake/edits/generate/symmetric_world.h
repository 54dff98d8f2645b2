#pragma once

#include "bake/edits/generate/generator.h"

namespace mapkiln {

/// Makes a new world symmetrical: its walls, starts and nests, and the doors that this then opens. The world
/// must have been generated with `DoorLayout::Sealed`, or be an open field.
Map symmetricWorld(Map sealed, Symmetry symmetry, Seed seed, DoorLayout doors);

/// What a new world starts with.
enum class WorldContents : std::uint8_t { Generated, Bare, Empty };

/// A new world of any contents and symmetry. An empty world has no doors.
Map newWorld(const Profile& profile, const Geometry& geometry, WorldContents contents, Seed seed,
             DoorLayout doors, Symmetry symmetry);

} // namespace mapkiln
