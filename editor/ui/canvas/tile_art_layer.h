#pragma once

#include "editor/ui/canvas/map_marks.h"

#include <QImage>

#include <vector>

namespace mapkiln {

/// Draws the game's own tiles, with the walls and overlays laid over them.
class TileArtLayer {
public:
    /// `cells` is the opaque picture that the canvas would otherwise show, at one pixel to a cell.
    void setCells(const QImage& cells);
    /// `walls` is a plain picture of the same cells, which `art` covers.
    void paint(const PaintContext& context, const QImage& art, const QImage& walls);

private:
    const QImage& reducedFor(const QImage& art, double pixelsWide);

    /// The `cacheKey` of the cells that `overlay_` was made from.
    qint64 cellsKey_ = 0;
    QImage overlay_;
    /// Each is half the size of the one before, so that distant tiles do not shimmer.
    std::vector<QImage> mipmaps_;
};

} // namespace mapkiln
