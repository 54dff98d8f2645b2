#pragma once

#include "bake/art/mesh_slots.h"
#include "bake/base/progress.h"
#include "bake/map/art_settings.h"

#include <filesystem>

namespace mapkiln {

/// Binds a model file, whose path is relative to the working folder. A road tile's exits are guessed from its
/// mesh. A hull or turret takes the rotation and scale of its partner, if both use the same file.
ArtSettings withModel(ArtSettings art, const MeshSlot& slot, const std::filesystem::path& file,
                      const std::filesystem::path& mapFolder);

/// Updates an existing binding. A road's exits follow its rotation, and a hull and turret from one file are
/// rotated, scaled and lightened together.
ArtSettings withBinding(ArtSettings art, const MeshSlot& slot, ArtBinding binding);

/// A style of a kit's models, whose paths are relative to the working folder. It is named for their folder.
/// Flat models go on its floor, and the others on its walls.
Style styleOfKit(std::span<const std::filesystem::path> files, const std::filesystem::path& mapFolder,
                 const Progress& progress = {});

} // namespace mapkiln
