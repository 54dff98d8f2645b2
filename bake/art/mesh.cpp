#include "bake/art/mesh.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

namespace {

std::array<std::int8_t, 4> bytesOf(Vector vector) {
    const auto byte = [](double value) {
        return static_cast<std::int8_t>(std::lround(std::clamp(value, -1.0, 1.0) * 127));
    };
    return {byte(vector.x), byte(vector.y), byte(vector.z), 0};
}

} // namespace

Colour colourOf(Vector channels) {
    const auto byte = [](double channel) {
        return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel, 1.0) * 255) : 0);
    };
    return {byte(channels.x), byte(channels.y), byte(channels.z)};
}

Mesh quantise(const Model& model, Vector proportions) {
    Mesh mesh;
    for (const Triangle& triangle : model) {
        const auto [a, b, c] = triangle.corners;
        const auto rounded = [](Vector corner) { return Vertex{bytesOf(corner), {}, {}}.at() * 127; };
        const Vector outward = triangle.outward();
        const Vector normal = unit(
            Triangle{{times(a, proportions), times(b, proportions), times(c, proportions)}, {}}.outward());
        if (dot(Triangle{{rounded(a), rounded(b), rounded(c)}, {}}.outward(), outward) >
            0.01 * length(outward)) {
            for (const Vector corner : triangle.corners) {
                mesh.push_back({bytesOf(corner), bytesOf(normal), triangle.colour});
            }
        }
    }
    return mesh;
}

} // namespace mapkiln
