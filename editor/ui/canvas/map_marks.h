#pragma once

#include "bake/overlays/overlay.h"

#include <QPainter>

namespace mapkiln {

/// One copy of the world being painted, with a cell as the painter's unit.
struct PaintContext {
    QPainter& painter;
    const Geometry& geometry;
    /// Pixels per cell.
    double scale;
    /// The cells that can be seen.
    CellRect visible;
};

/// A pen with the same width in pixels at any zoom.
QPen cosmeticPen(Colour colour, double pixels, Qt::PenStyle style = Qt::SolidLine);

void paintGrid(const PaintContext& context, bool withCells);
void paintFences(const PaintContext& context, std::span<const Fence> fences);
void paintDrawing(const PaintContext& context, const Drawing& drawing);
void paintStartsAndNests(const PaintContext& context, const Entities& entities);
/// Draws a ring with a minimum size in pixels, to point out a cell too small to see.
void paintRing(const PaintContext& context, Cell cell, Colour colour);

} // namespace mapkiln
