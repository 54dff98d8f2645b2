#pragma once

#include "bake/base/progress.h"
#include "formats/import/levels/level.h"

#include <QImage>

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace mapkiln {

/// The images of another tool's tiles, each read once.
class TileImages {
public:
    /// Null if it cannot be read.
    const QImage& whole(const ImagePart& part);
    QImage cutOut(const ImagePart& part);

    /// Every file that was asked for, read or not.
    std::vector<std::filesystem::path> files() const;

private:
    std::map<std::string, QImage> images_;
    std::int64_t pixels_ = 0;
};

/// The sources' visible layers as one picture of these cells, with whole pixels to a cell. Null if none
/// of their images is at hand. Throws a `FileError`.
QImage paintTileArt(const SourceInfo& source, const CellRect& cells, TileImages& images,
                    const Progress& progress = {});

} // namespace mapkiln
