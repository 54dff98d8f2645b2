#pragma once

#include "bake/map/profile.h"

#include <filesystem>
#include <optional>

namespace mapkiln {

/// One of the three versions of Tank Combat.
struct GameKind {
    std::string_view name;
    Profile profile;
    bool hasMeshes;
};

/// Where Tank Combat keeps its files: sources in `src`, and the atlas and the build scripts in the folder
/// above.
struct GameFolder {
    std::filesystem::path root;

    /// Accepts the game's root folder or its `src`. Returns nothing if there is neither a mesh table nor a
    /// known size of world.
    static std::optional<GameFolder> at(const std::filesystem::path& folder);

    /// Nothing unless `src/defs.h` defines `SCREENS_X` as 4 or 8.
    std::optional<GameKind> kind() const;
    /// Whether the folder holds a game, and not just the output of earlier bakes.
    bool holdsGame() const;
    /// Whether the game calls the baked placements, and so does not build without them.
    bool appliesPlacements() const;
    /// The same for the baked paint.
    bool drawsPaint() const;

    std::filesystem::path sources() const { return root / "src"; }
    std::filesystem::path bodyTable() const { return sources() / "mesh_data.c"; }
    std::filesystem::path townTable() const { return sources() / "map_mesh_data.c"; }
    std::filesystem::path townHeader() const { return sources() / "map_mesh_data.h"; }
    std::filesystem::path townLayout() const { return sources() / "staticmap.c"; }
    std::filesystem::path atlas() const { return root / "town_atlas.png"; }
    /// Where the originals of the files that Mapkiln replaces are kept.
    std::filesystem::path originals() const { return root / ".mapkiln"; }
};

} // namespace mapkiln
