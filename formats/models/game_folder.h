#pragma once

#include <filesystem>
#include <optional>

namespace mapkiln {

/// Where the stock game keeps its art: sources in `src`, and the atlas in the folder above.
struct GameFolder {
    std::filesystem::path root;

    /// Accepts the game's root folder or its `src`. Returns nothing if there is no mesh table.
    static std::optional<GameFolder> at(const std::filesystem::path& folder);

    std::filesystem::path sources() const { return root / "src"; }
    std::filesystem::path bodyTable() const { return sources() / "mesh_data.c"; }
    std::filesystem::path townTable() const { return sources() / "map_mesh_data.c"; }
    std::filesystem::path townHeader() const { return sources() / "map_mesh_data.h"; }
    std::filesystem::path atlas() const { return root / "town_atlas.png"; }
};

} // namespace mapkiln
