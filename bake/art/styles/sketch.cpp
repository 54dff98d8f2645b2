#include "bake/art/styles/sketch.h"

#include "bake/art/fit.h"

#include <algorithm>

namespace mapkiln {

Sketch& Sketch::loft(const Outline& bottom, const Outline& top, Colour sides, Colour cap) {
    MeshBuilder solid(MeshBuilder::Undersides::Open);
    std::ranges::copy(solid.loft(bottom, top, sides, cap).model(), std::back_inserter(model_));
    return *this;
}

Sketch& Sketch::box(Vector low, Vector high, Colour colour) {
    return prism(rectangle(low.x, low.y, high.x, high.y, low.z), high.z, colour, shaded(colour, 1.08));
}

Sketch& Sketch::face(const Outline& corners, Vector outward, Colour colour) {
    for (std::size_t last = 2; last < corners.size(); ++last) {
        Triangle& triangle =
            model_.emplace_back(Triangle{{corners[0], corners[last - 1], corners[last]}, colour});
        if (dot(triangle.outward(), outward) < 0) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
    }
    return *this;
}

Sketch& Sketch::pane(double x, double north, double south, double bottom, double top, Colour colour) {
    return face({{x, north, bottom}, {x, south, bottom}, {x, south, top}, {x, north, top}}, {1, 0, 0},
                colour);
}

Sketch& Sketch::lathe(int sides, Vector centre, std::initializer_list<std::pair<double, double>> profile,
                      Colour colour) {
    const auto ring = [&](const std::pair<double, double>& step) {
        return polygon(sides, step.first, centre + Vector{0, 0, step.second});
    };
    for (const auto* step = profile.begin() + 1; step != profile.end(); ++step) {
        loft(ring(*(step - 1)), ring(*step), colour, step + 1 == profile.end() ? colour : kNoFace);
    }
    return *this;
}

Sketch& Sketch::facets(double z, Colour colour, double contrast) {
    const Outline rim{{-1, -1, z}, {0.1, -1, z}, {1, -1, z}, {1, -0.1, z},
                      {1, 1, z},   {-0.2, 1, z}, {-1, 1, z}, {-1, 0.15, z}};
    const Outline inner{{-0.35, -0.45, z}, {0.5, -0.25, z}, {0.3, 0.5, z}, {-0.45, 0.3, z}};
    int seed = 0;
    const auto addFacet = [&](Vector a, Vector b, Vector c) {
        patch({a, b, c}, mottled(colour, seed++, contrast));
    };
    for (std::size_t corner = 0; corner < inner.size(); ++corner) {
        const Vector next = inner[(corner + 1) % inner.size()];
        addFacet(rim[2 * corner], rim[2 * corner + 1], inner[corner]);
        addFacet(rim[2 * corner + 1], next, inner[corner]);
        addFacet(rim[2 * corner + 1], rim[(2 * corner + 2) % rim.size()], next);
    }
    addFacet(inner[0], inner[1], inner[2]);
    addFacet(inner[0], inner[2], inner[3]);
    return *this;
}

Sketch& Sketch::add(const Sketch& other, int degrees, Vector move) {
    Model added = other.model_;
    const Vector east = directionAt(degrees);
    moveCorners(added, [&](Vector at) {
        return Vector{at.x * east.x - at.y * east.y, at.x * east.y + at.y * east.x, at.z} + move;
    });
    model_.insert(model_.end(), added.begin(), added.end());
    return *this;
}

Sketch& Sketch::addAllRound(const Sketch& other) {
    return add(other).add(other, 90).add(other, 180).add(other, 270);
}

Colour shaded(Colour colour, double factor) {
    return colourOf(channelsOf(colour) * factor);
}

Colour mottled(Colour colour, int seed, double contrast) {
    constexpr std::array kSteps{0.1, -0.8, 0.7, -0.3, 1.0, -0.1, -1.0, 0.4, -0.6, 0.8, -0.4};
    return shaded(colour, 1 + contrast * kSteps[seed % kSteps.size()]);
}

Sketch groundIn(Colour colour) {
    return Sketch().patch(square(1, 0), colour);
}

std::vector<OutlineEdge> edgesOf(Joins joins, double reach) {
    std::vector<OutlineEdge> edges;
    for (int degrees = 0; degrees < 360; degrees += 90, joins = joins.turned().turned().turned()) {
        const bool north = joins.sides.has(Compass::North);
        const bool south = joins.sides.has(Compass::South);
        if (!joins.sides.has(Compass::East)) {
            edges.push_back({degrees, north ? -1 : -reach, south ? 1 : reach});
            continue;
        }
        if (north && !joins.corners.has(Compass::North)) {
            edges.push_back({degrees, -1, -reach});
        }
        if (south && !joins.corners.has(Compass::East)) {
            edges.push_back({degrees, reach, 1});
        }
    }
    return edges;
}

std::vector<Outline> insideOf(Joins joins, double reach, double z) {
    const auto extent = [&](bool isJoined) { return isJoined ? 1 : reach; };
    const auto [sides, corners] = joins;
    std::vector<Outline> rows{
        rectangle(-extent(sides.has(Compass::West)), -reach, extent(sides.has(Compass::East)), reach, z)};
    if (sides.has(Compass::North)) {
        rows.push_back(rectangle(-extent(corners.has(Compass::West)), -1, extent(corners.has(Compass::North)),
                                 -reach, z));
    }
    if (sides.has(Compass::South)) {
        rows.push_back(
            rectangle(-extent(corners.has(Compass::South)), reach, extent(corners.has(Compass::East)), 1, z));
    }
    return rows;
}

} // namespace mapkiln
