#include "editor/ui/canvas/tile_art_layer.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

#include <QLineF>
#include <QList>
#include <QPainter>
#include <QRectF>

#include <algorithm>
#include <utility>

namespace mapkiln {

void TileArtLayer::setCells(const QImage& cells) {
    if (std::exchange(cellsKey_, cells.cacheKey()) == cells.cacheKey()) {
        return;
    }
    overlay_ = cells.convertToFormat(QImage::Format_ARGB32);
    auto* pixels = reinterpret_cast<QRgb*>(overlay_.bits());
    std::transform(pixels, pixels + overlay_.sizeInBytes() / 4, pixels,
                   [floor = rgbOf(mapColours().floor), wall = rgbOf(mapColours().wall)](QRgb pixel) {
                       if (pixel == floor || pixel == wall) {
                           return qRgba(10, 12, 20, pixel == wall ? 110 : 0);
                       }
                       return qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel), 175);
                   });
}

const QImage& TileArtLayer::reducedFor(const QImage& art, double pixelsWide) {
    if (mipmaps_.empty() || mipmaps_.front().cacheKey() != art.cacheKey()) {
        mipmaps_ = {art};
    }
    std::size_t level = 0;
    for (; mipmaps_[level].width() > 2 * pixelsWide && mipmaps_[level].height() > 1; ++level) {
        if (level + 1 == mipmaps_.size()) {
            mipmaps_.push_back(mipmaps_.back().scaled(mipmaps_.back().size() / 2, Qt::IgnoreAspectRatio,
                                                      Qt::SmoothTransformation));
        }
    }
    return mipmaps_[level];
}

void TileArtLayer::paint(const PaintContext& context, const QImage& art, const QImage& walls) {
    QPainter& painter = context.painter;
    const QRectF world = rectOf(cellsIn(walls));
    const double pixelsWide = world.width() * context.scale * painter.device()->devicePixelRatio();
    const QImage& shown = reducedFor(art, pixelsWide);
    painter.fillRect(world, qt(mapColours().floor));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.width() > pixelsWide);
    painter.drawImage(world, shown);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(world, overlay_);

    // Shading alone is lost on dark art, so walls are outlined too.
    constexpr double kOutlineScale = 6;
    QList<QLineF> edges;
    for (const Cell cell : context.scale >= kOutlineScale ? context.visible : CellRect{}) {
        const QPoint pixel = QPoint(cell.x, cell.y) - walls.offset();
        if (pixel.x() > 0 && walls.pixel(pixel) != walls.pixel(pixel - QPoint(1, 0))) {
            edges.append(QLineF(cell.x, cell.y, cell.x, cell.y + 1));
        }
        if (pixel.y() > 0 && walls.pixel(pixel) != walls.pixel(pixel - QPoint(0, 1))) {
            edges.append(QLineF(cell.x, cell.y, cell.x + 1, cell.y));
        }
    }
    painter.setPen(cosmeticPen(Colour::hex(0xFFFFFF).withAlpha(190), 1));
    painter.drawLines(edges);
}

} // namespace mapkiln
