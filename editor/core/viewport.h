#pragma once

#include "preview/frame/camera.h"

namespace mapkiln {

/// Which part of the world the canvas shows, and how large.
class Viewport {
public:
    /// Pixels per cell.
    double scale() const { return scale_; }
    Size size() const { return size_; }
    Point centre() const { return centre_; }

    Pixel pixelOf(Point point) const;
    Point pointAt(Pixel pixel) const;
    /// In raw coordinates, which continue beyond the world's edge.
    Cell cellAt(Pixel pixel) const { return cellOf(positionOf(pointAt(pixel))); }
    CellRect visibleCells() const;

    /// The cells that can be looked at.
    const CellRect& world() const { return world_; }
    /// Also zooms to fit them.
    void setWorld(const CellRect& world);
    void resize(Size pixels) { size_ = pixels; }
    /// Keeps the centre in the world, so that it cannot be lost from view.
    void centreOn(Point point);
    void pan(Pixel from, Pixel to);
    /// Keeps the point under `about` fixed.
    void zoom(double factor, Pixel about);
    /// Zooms to fit a rectangle, up to `maxScale`.
    void frame(const CellRect& cells, double maxScale = kMaxScale);

    bool operator==(const Viewport&) const = default;

private:
    static constexpr double kMaxScale = 64;

    double scaleToFit(Size cells) const;

    CellRect world_{{}, {1, 1}};
    Size size_{1, 1};
    Point centre_;
    double scale_ = 1;
};

} // namespace mapkiln
