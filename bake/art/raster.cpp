#include "bake/art/raster.h"

#include "bake/art/fit.h"

namespace mapkiln {

View View::from(int bearing, int elevation) {
    const Vector out = directionAt(bearing);
    const Vector tilt = directionAt(elevation);
    // One over the distance from the box's centre to a corner.
    constexpr double kZoom = 0.577;
    return {Vector{out.y, -out.x, 0} * kZoom, (out * tilt.y - Vector{0, 0, tilt.x}) * kZoom,
            out * tilt.x + Vector{0, 0, tilt.y}};
}

Grid<Hit> project(const Mesh& mesh, const View& view, int side) {
    Grid<Hit> picture({side, side});
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        std::array<Vector, 3> corners = triangleAt(mesh, first).corners;
        for (Vector& corner : corners) {
            corner = {(dot(corner, view.right) + 1) * side / 2, (dot(corner, view.down) + 1) * side / 2,
                      dot(corner, view.toEye)};
        }
        rasterise(corners, picture.cells(), [&](Cell pixel, double nearness) {
            if (Hit& hit = picture[pixel]; hit.face == nullptr || nearness > hit.nearness + 1e-9) {
                hit = {&mesh[first], nearness};
            }
        });
    }
    return picture;
}

std::optional<Colour> meanColour(const Grid<Hit>& picture, double minNearness) {
    Vector sum;
    int count = 0;
    for (const Hit& hit : picture.values()) {
        if (hit.face != nullptr && hit.nearness >= minNearness) {
            sum = sum + channelsOf(hit.face->colour);
            ++count;
        }
    }
    return count > 0 ? std::optional(colourOf(sum * (1.0 / count))) : std::nullopt;
}

bool showsBackFaces(const Mesh& mesh) {
    for (int bearing = 10; bearing < 360; bearing += 30) {
        const View view = View::from(bearing, 15 + bearing % 90);
        const Grid<Hit> picture = project(mesh, view, 64);
        if (std::any_of(picture.values().begin(), picture.values().end(), [&](const Hit& hit) {
                return hit.face != nullptr &&
                       dot(triangleAt(mesh, hit.face - mesh.data()).outward(), view.toEye) < 0;
            })) {
            return true;
        }
    }
    return false;
}

} // namespace mapkiln
