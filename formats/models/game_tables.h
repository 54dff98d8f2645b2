#pragma once

#include "bake/art/mesh_library.h"
#include "formats/io/files.h"

#include <string_view>

namespace mapkiln {

/// The game's enumerators, in the order of `BodyMesh` and `BodyKind`.
inline constexpr std::array<std::string_view, kBodyMeshCount> kGameMeshNames{
    "M_CUBE", "M_PYLON", "M_PYRAMID", "M_HULL", "M_TURRET", "M_TREE", "M_ARROW"};
inline constexpr std::array<std::string_view, kBodyKindCount> kGameKindNames{
    "K_RING", "K_MITE", "K_HULL", "K_TURRET", "K_BARREL", "K_DEST"};

// The game's mesh tables, read from its C source without compiling it. Each throws a `FileError`.

/// From `mesh_data.c`.
BodyTable readBodyTable(const SourceFile& source);
/// From `map_mesh_data.c`, `map_mesh_data.h` and `town_atlas.png`.
TownTable readTownTable(const SourceFile& source, const SourceFile& header, const SourceFile& atlas);

} // namespace mapkiln
