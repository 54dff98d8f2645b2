#include "editor/core/viewport.h"

namespace mapkiln {

Pixel Viewport::pixelOf(Point point) const {
    return {size_.width / 2.0 + (point.x - centre_.x) * scale_,
            size_.height / 2.0 + (point.y - centre_.y) * scale_};
}

Point Viewport::pointAt(Pixel pixel) const {
    return {centre_.x + (pixel.x - size_.width / 2.0) / scale_,
            centre_.y + (pixel.y - size_.height / 2.0) / scale_};
}

CellRect Viewport::visibleCells() const {
    return CellRect::spanning(cellAt({0, 0}),
                              cellAt({static_cast<double>(size_.width), static_cast<double>(size_.height)}));
}

void Viewport::setWorld(const CellRect& world) {
    world_ = world;
    frame(world);
}

void Viewport::centreOn(Point point) {
    centre_ = {std::clamp<double>(point.x, world_.origin.x, world_.last().x + 1),
               std::clamp<double>(point.y, world_.origin.y, world_.last().y + 1)};
}

void Viewport::pan(Pixel from, Pixel to) {
    centreOn({centre_.x - (to.x - from.x) / scale_, centre_.y - (to.y - from.y) / scale_});
}

double Viewport::scaleToFit(Size cells) const {
    constexpr double kMargin = 56;
    return std::min(std::max(size_.width - kMargin, kMargin) / cells.width,
                    std::max(size_.height - kMargin, kMargin) / cells.height);
}

void Viewport::zoom(double factor, Pixel about) {
    const Point held = pointAt(about);
    scale_ = std::min(std::max(scale_ * factor, scaleToFit(world_.size) / 2), kMaxScale);
    pan(pixelOf(held), about);
}

void Viewport::frame(const CellRect& cells, double maxScale) {
    scale_ = std::min(scaleToFit(cells.size), maxScale);
    centreOn({cells.origin.x + cells.size.width / 2.0, cells.origin.y + cells.size.height / 2.0});
}

} // namespace mapkiln
