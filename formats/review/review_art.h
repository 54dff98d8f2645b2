#pragma once

#include "bake/base/picture.h"
#include "bake/review/review.h"
#include "formats/import/levels/import.h"
#include "formats/io/file_tree.h"

namespace mapkiln {

/// Where one version's art is read from.
struct VersionFiles {
    const SourceInfo* source = nullptr;
    FileTree* tree = nullptr;
};

/// Fills in each level's `repainted`. Only levels whose own files differ are compared, tile by tile.
void findRepainting(Review& review, const PerVersion<VersionFiles>& files);

/// Part of a level, to be drawn from its sources' tiles.
struct ArtRequest {
    /// An index into the packing's levels.
    std::size_t part = 0;
    CellRect cells;
    /// Comes with its size and background.
    Picture picture;
    bool hasArt = false;
};

/// Paints each request's picture, and returns the images that could not be read.
std::set<std::filesystem::path> paintArt(std::span<ArtRequest> requests, const VersionFiles& files);

} // namespace mapkiln
