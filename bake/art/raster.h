#pragma once

#include "bake/art/mesh.h"
#include "bake/base/grid.h"

#include <optional>

namespace mapkiln {

/// Scanline triangle rasteriser. The corners' x and y are in pixels. Calls `visit` with each pixel of `clip`
/// whose centre the triangle covers, and the interpolated z.
template <typename Visit>
void rasterise(std::array<Vector, 3> corners, const CellRect& clip, Visit visit) {
    const Vector normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (std::abs(normal.z) < 1e-9) {
        return;
    }
    const Vector slope = normal * (-1 / normal.z);
    std::sort(corners.begin(), corners.end(), [](Vector a, Vector b) { return a.y < b.y; });
    const auto [top, middle, bottom] = corners;
    const auto firstCentreFrom = [](double along, int start, int count) {
        return static_cast<int>(std::ceil(std::clamp(along - 0.5, 1.0 * start, 1.0 * start + count)));
    };
    const auto crossing = [](Vector from, Vector to, double y) {
        return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    };
    const int endRow = firstCentreFrom(bottom.y, clip.origin.y, clip.size.height);
    for (int row = firstCentreFrom(top.y, clip.origin.y, clip.size.height); row < endRow; ++row) {
        const double y = row + 0.5;
        const double one = crossing(top, bottom, y);
        const double other = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
        const double atColumnZero = top.z + slope.y * (y - top.y) + slope.x * (0.5 - top.x);
        const int end = firstCentreFrom(std::max(one, other), clip.origin.x, clip.size.width);
        for (int x = firstCentreFrom(std::min(one, other), clip.origin.x, clip.size.width); x < end; ++x) {
            visit(Cell{x, row}, atColumnZero + slope.x * x);
        }
    }
}

/// An orthographic view. A point is shown where its distances along `right` and `down` are from -1 to 1.
struct View {
    Vector right;
    Vector down;
    Vector toEye;

    /// A view of the whole box. `bearing` is in degrees clockwise from +x, and `elevation` in degrees above
    /// the horizon.
    static View from(int bearing, int elevation);
};

/// North is up.
inline constexpr View kFromAbove{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/// What a pixel of a view shows.
struct Hit {
    /// The first vertex of the nearest triangle, or null.
    const Vertex* face = nullptr;
    /// Depth along the view's `toEye`. Larger is nearer.
    double nearness = 0;
};

/// Renders a mesh to a square z-buffer, whose hits point into the mesh. There is no back-face culling, as in
/// the game.
Grid<Hit> project(const Mesh& mesh, const View& view, int side);

/// The mean colour of the covered pixels at `minNearness` or nearer. Nothing if there are none.
std::optional<Colour> meanColour(const Grid<Hit>& picture, double minNearness = -2);

/// Whether a camera above the horizon can see the back of any triangle, judged from a dozen views.
bool showsBackFaces(const Mesh& mesh);

} // namespace mapkiln
