#pragma once

#include "bake/base/picture.h"
#include "formats/import/levels/level.h"

namespace mapkiln {

/// Draws another tool's tiles in software, by nearest neighbour. Each image is read once.
class SpritePainter {
public:
    /// The picture shows these cells, at a whole number of pixels to each. Returns false if the sprite
    /// lies outside them, or its image cannot be read.
    bool paint(const Sprite& sprite, const CellRect& cells, Picture& picture);

    /// The images that could not be read.
    const std::set<std::filesystem::path>& missing() const { return missing_; }

private:
    const Picture& imageOf(const ImagePart& part);

    /// By file and clear colour. An image that cannot be read is empty.
    std::map<std::pair<std::filesystem::path::string_type, std::string>, Picture> images_;
    std::int64_t pixels_ = 0;
    std::set<std::filesystem::path> missing_;
};

} // namespace mapkiln
