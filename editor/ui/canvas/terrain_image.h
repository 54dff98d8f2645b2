#pragma once

#include "bake/base/colours.h"
#include "bake/map/terrain.h"

#include <QImage>

namespace mapkiln {

/// The result of `imageOf`, kept up to date by recolouring only the rows that change.
class TerrainImage {
public:
    TerrainImage(Terrain terrain, Grid<Colour> tints);

    const QImage& image() const { return image_; }
    /// Returns rectangles that cover every changed pixel. The world's size and the theme must be the same.
    std::vector<CellRect> update(const Terrain& terrain, Grid<Colour> tints);

private:
    Terrain terrain_;
    Grid<Colour> tints_;
    QImage image_;
};

} // namespace mapkiln
