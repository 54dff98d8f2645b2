#pragma once

#include "bake/overlays/overlay.h"

#include <QPainter>

#include <set>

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

struct NestMarks {
    /// The nests that are in no full set, in order. These are drawn hollow.
    std::vector<EntityId> spares;
    /// Starts as well as nests.
    std::set<EntityId> selected;

    bool operator==(const NestMarks&) const = default;
};

/// A pen with the same width in pixels at any zoom.
QPen cosmeticPen(Colour colour, double pixels, Qt::PenStyle style = Qt::SolidLine);

/// Text keeps its size in pixels at any zoom.
void paintText(const PaintContext& context, QPointF middle, const QString& text, Colour ink,
               std::optional<Colour> background);
void paintGrid(const PaintContext& context, bool withCells);
void paintFences(const PaintContext& context, std::span<const Fence> fences);
void paintDrawing(const PaintContext& context, const Drawing& drawing);
void paintStartsAndNests(const PaintContext& context, const Entities& entities, const NestMarks& marks = {});
/// Draws a ring with a minimum size in pixels, to point out a cell too small to see.
void paintRing(const PaintContext& context, Cell cell, Colour colour);

} // namespace mapkiln
