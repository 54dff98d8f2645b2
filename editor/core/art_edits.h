#pragma once

#include "bake/art/mesh_slots.h"
#include "bake/map/art_settings.h"

#include <filesystem>

namespace mapkiln {

/// Binds a model, named from the working folder. A road tile gets the sides that its road seems to leave by,
/// and half a tank gets the turn and scale of the other half, if that is from the same file.
ArtSettings withModel(ArtSettings art, const MeshSlot& slot, const std::filesystem::path& file,
                      const std::filesystem::path& mapFolder);

/// Changes a binding that is there. A road's sides follow its turn, and a hull and turret from one file are
/// turned and scaled together.
ArtSettings withBinding(ArtSettings art, const MeshSlot& slot, ArtBinding binding);

} // namespace mapkiln
