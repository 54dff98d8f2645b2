#include "bake/meshes/mesh.h"

#include <algorithm>
#include <cmath>
#include <limits>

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

Mesh quantise(const Model& model) {
    Mesh mesh;
    for (const Triangle& triangle : model) {
        const auto [a, b, c] = triangle.corners;
        const auto rounded = [](Vector corner) { return Vertex{bytesOf(corner), {}, {}}.at() * 127; };
        const Vector outward = triangle.outward();
        const double length = std::sqrt(dot(outward, outward));
        if (length > 0 &&
            dot(Triangle{{rounded(a), rounded(b), rounded(c)}, {}}.outward(), outward) > 0.01 * length) {
            for (const Vector corner : triangle.corners) {
                mesh.push_back({bytesOf(corner), bytesOf(outward * (1 / length)), triangle.colour});
            }
        }
    }
    return mesh;
}

void fitToUnitBox(std::span<Model* const> models) {
    const auto forEachCorner = [&](auto visit) {
        for (Model* model : models) {
            for (Triangle& triangle : *model) {
                std::for_each(triangle.corners.begin(), triangle.corners.end(), visit);
            }
        }
    };
    constexpr double kFar = std::numeric_limits<double>::max();
    Vector low{kFar, kFar, kFar};
    Vector high = low * -1;
    forEachCorner([&](Vector corner) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
    });
    const double longest = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    const Vector foot{(low.x + high.x) / 2, (low.y + high.y) / 2, low.z};
    forEachCorner([&](Vector& corner) {
        corner = (corner - foot) * (longest > 0 ? 2 / longest : 0) + Vector{0, 0, -1};
    });
}

Colour colourFromAbove(const Mesh& mesh) {
    Vector sum;
    double whole = 0;
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        const double area = std::max(
            Triangle{{mesh[first].at(), mesh[first + 1].at(), mesh[first + 2].at()}, {}}.outward().z, 0.0);
        const Colour colour = mesh[first].colour;
        sum = sum + Vector{1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue} * area;
        whole += area;
    }
    const auto channel = [&](double part) {
        return static_cast<std::uint8_t>(whole > 0 ? std::lround(part / whole) : 255);
    };
    return {channel(sum.x), channel(sum.y), channel(sum.z)};
}

} // namespace mapkiln
