#pragma once

#include "bake/map/map.h"
#include "bake/meshes/shapes.h"
#include "formats/io/file_error.h"

#include <map>

namespace mapkiln {

/// The meshes that a map is drawn and baked with.
struct Art {
    /// Where a model cannot be used, the built-in mesh stands in.
    MeshSet meshes = builtInMeshes();
    /// By the name of the mesh.
    std::map<std::string, FileError> troubles;
    /// Every file that was read, or tried.
    std::vector<std::filesystem::path> files;
};

Art loadArt(const ArtPaths& paths, const std::filesystem::path& mapFolder);

/// The same files, as a map in another folder names them. An empty path is the working folder.
ArtPaths rebased(ArtPaths paths, const std::filesystem::path& fromFolder,
                 const std::filesystem::path& toFolder);

} // namespace mapkiln
