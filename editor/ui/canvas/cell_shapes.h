#pragma once

#include "bake/overlays/overlay.h"

#include <QImage>
#include <QLineF>
#include <QList>
#include <QRectF>
#include <QTransform>

namespace mapkiln {

// Cells as things that QPainter draws, in coordinates where a cell is one unit.

inline QRectF rectOf(const CellRect& cells) {
    return QRect(cells.origin.x, cells.origin.y, cells.size.width, cells.size.height);
}
inline QPointF middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

inline QRgb rgbOf(Colour colour) {
    return qRgb(colour.red, colour.green, colour.blue);
}

/// One pixel per cell, in the theme's colours.
QImage imageOf(const Terrain& terrain, const Grid<Colour>& tints = {});
/// The same for a part of the world. The image's offset is the part's corner.
QImage imageOf(const Terrain& terrain, const Grid<Colour>& tints, const CellRect& cells);
inline CellRect cellsIn(const QImage& image) {
    return {{image.offset().x(), image.offset().y()}, {image.width(), image.height()}};
}
/// Blends a translucent colour over one cell's pixel, if the image has that cell.
void tint(QImage& image, Cell cell, Colour colour);
void tint(QImage& image, std::span<const Cell> cells, Colour colour);
/// Rectangles that cover every pixel that differs between two such images of one size: one for each run of
/// rows.
std::vector<CellRect> changedAreas(const QImage& before, const QImage& after);

/// The boundary edges of a set of cells, given in raw coordinates.
QList<QLineF> outlineOf(const Geometry& geometry, std::span<const Cell> rawCells);

/// The walls that a patch changes, and the cells that it moves entities from and to. In reading order.
std::vector<Cell> cellsShownFor(const Patch& patch);

/// A route through cell centres. A step across the wrap is drawn as leaving one side and entering the other.
QList<QLineF> linesAlong(const Geometry& geometry, std::span<const Cell> route);

/// Fits a world into the middle of a rectangle of pixels.
QTransform fitTransform(Size world, const QRectF& pixels);
QTransform fitTransform(const CellRect& cells, const QRectF& pixels);

/// The origins of the visible copies of a wrapping world, with the original last.
std::vector<Cell> copiesInView(const Geometry& geometry, const CellRect& visible);

/// A rectangle around the cells. It lies across the wrap only if that makes it far smaller.
CellRect tightBoundsOf(const Geometry& geometry, const std::vector<Cell>& cells);

} // namespace mapkiln
