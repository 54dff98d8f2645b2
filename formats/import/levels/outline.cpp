#include "formats/import/levels/outline.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mapkiln {

Affine Affine::turn(double degrees) {
    const auto exact = [](double value) { return std::round(value * 1e12) / 1e12; };
    const double cosine = exact(std::cos(degrees * std::numbers::pi / 180));
    const double sine = exact(std::sin(degrees * std::numbers::pi / 180));
    return {{cosine, sine}, {-sine, cosine}};
}

Affine Affine::isometricToGrid(Size cellSize) {
    const double aspect = 1.0 * cellSize.width / cellSize.height;
    return {{1, -1 / aspect}, {aspect, 1}};
}

Affine Affine::gridToIsometric(Size cellSize) {
    const double aspect = 1.0 * cellSize.width / cellSize.height;
    return {{0.5, 0.5 / aspect}, {-0.5 * aspect, 0.5}};
}

Affine Affine::then(const Affine& next) const {
    const Affine linear{next.xAxis, next.yAxis};
    return {linear(xAxis), linear(yAxis), next(origin)};
}

SourceShape SourceShape::box(SourcePoint corner, SourcePoint size) {
    return {Kind::Polygon,
            {corner, corner + SourcePoint{size.x, 0}, corner + size, corner + SourcePoint{0, size.y}}};
}

SourceShape SourceShape::mapped(const Affine& map) const {
    SourceShape result = *this;
    std::ranges::transform(corners, result.corners.begin(), map);
    return result;
}

} // namespace mapkiln
