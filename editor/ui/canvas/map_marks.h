#pragma once

#include "bake/derived/overlays/overlay.h"

#include <QPainter>

namespace mapkiln {

/// One copy of the world being painted, with a cell as the painter's unit.
struct PaintContext {
    QPainter& painter;
    const Geometry& geometry;
    /// Pixels to a cell.
    double scale;
    /// The cells that can be seen.
    CellRect visible;
};

/// A pen that is so many pixels wide at any zoom.
QPen finePen(Colour colour, double pixels, Qt::PenStyle style = Qt::SolidLine);

void paintGrid(const PaintContext& sheet, bool withCells);
void paintDrawing(const PaintContext& sheet, const Drawing& drawing);
void paintPlacements(const PaintContext& sheet, const Entities& entities);
/// A ring that keeps its size, round a finding too small to see.
void paintRing(const PaintContext& sheet, Cell cell, Colour colour);

} // namespace mapkiln
