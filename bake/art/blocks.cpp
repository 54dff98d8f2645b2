#include "bake/art/blocks.h"

#include "bake/art/fit.h"
#include "bake/art/mesh_builder.h"
#include "bake/art/raster.h"

namespace mapkiln {

namespace {

constexpr int kSampleResolution = 48;
/// In the top view, anything lower than this is ground and not roof.
constexpr double kLowestRoof = -0.5;

Vector proportionsOf(int halfHeight) {
    return {1, 1, halfHeight / 128.0};
}

double boxHeightOf(int level, int halfHeight) {
    return std::min(1.0 * level / halfHeight - 1, 1.0);
}

/// Evenly spaced sample points on the roof.
std::vector<Vector> roofIn(const Grid<Hit>& fromAbove) {
    std::vector<Vector> points;
    for (const Cell pixel : fromAbove.cells()) {
        if (const Hit& hit = fromAbove[pixel]; hit.face != nullptr && hit.nearness >= kLowestRoof) {
            points.push_back({(2.0 * pixel.x + 1) / kSampleResolution - 1,
                              (2.0 * pixel.y + 1) / kSampleResolution - 1, hit.nearness});
        }
    }
    return points;
}

struct Gable {
    double ridge = 0;
    double eaves = 0;
    /// R squared: the share of the variance in roof height that this gable explains.
    double fit = 0;
};

/// Least-squares fit of height against distance from a ridge through the middle.
Gable fitGable(std::span<const Vector> roof, double Vector::*across) {
    double meanDistance = 0;
    double meanHeight = 0;
    for (const Vector& point : roof) {
        meanDistance += std::abs(point.*across) / static_cast<double>(roof.size());
        meanHeight += point.z / static_cast<double>(roof.size());
    }
    double distanceSquares = 0;
    double heightSquares = 0;
    double products = 0;
    for (const Vector& point : roof) {
        const double distance = std::abs(point.*across) - meanDistance;
        distanceSquares += distance * distance;
        heightSquares += (point.z - meanHeight) * (point.z - meanHeight);
        products += distance * (point.z - meanHeight);
    }
    constexpr double kMinSlope = 0.2;
    if (products >= -kMinSlope * distanceSquares || distanceSquares < 1e-9) {
        return {};
    }
    const double slope = -products / distanceSquares;
    const double ridge = std::min(meanHeight + slope * meanDistance, 1.0);
    return {ridge, std::max(ridge - slope, kLowestRoof),
            products * products / (distanceSquares * heightSquares)};
}

/// The 75th percentile of roof height, so that a chimney does not raise it.
double flatRoofHeight(std::vector<Vector> roof) {
    std::sort(roof.begin(), roof.end(), [](Vector a, Vector b) { return a.z < b.z; });
    return roof.empty() ? 1 : roof[roof.size() * 3 / 4].z;
}

Colour wallColourOf(const Mesh& mesh, double eaves) {
    Vector sum;
    int views = 0;
    for (int bearing = 0; bearing < 360; bearing += 90) {
        Grid<Hit> side =
            project(mesh, {directionAt(bearing + 90), {0, 0, 1}, directionAt(bearing)}, kSampleResolution);
        for (const Cell pixel : side.cells()) {
            side[pixel] = (2.0 * pixel.y + 1) / kSampleResolution - 1 > eaves ? Hit{} : side[pixel];
        }
        if (const std::optional<Colour> mean = meanColour(side)) {
            sum = sum + channelsOf(*mean);
            ++views;
        }
    }
    return views > 0 ? colourOf(sum * (1.0 / views)) : mesh.front().colour;
}

Model blockOf(const Mesh& mesh) {
    const Grid<Hit> fromAbove = project(mesh, kFromAbove, kSampleResolution);
    const std::vector<Vector> roof = roofIn(fromAbove);
    const Gable alongX = fitGable(roof, &Vector::y);
    const Gable alongY = fitGable(roof, &Vector::x);
    const Gable gable = alongX.fit >= alongY.fit ? alongX : alongY;
    constexpr double kMinFit = 0.3;
    const bool isFlat = gable.fit < kMinFit;
    const double eaves = isFlat ? flatRoofHeight(roof) : gable.eaves;
    const Colour walls = wallColourOf(mesh, eaves);
    const Colour roofColour = meanColour(fromAbove, kLowestRoof).value_or(walls);

    MeshBuilder block(MeshBuilder::Undersides::Open);
    block.prism(square(1, -1), eaves, walls, isFlat ? roofColour : kNoFace);
    if (!isFlat) {
        block.loft(square(1, eaves),
                   alongX.fit >= alongY.fit ? rectangle(-1, 0, 1, 0, gable.ridge)
                                            : rectangle(0, -1, 0, 1, gable.ridge),
                   walls, kNoFace);
    }
    Model model = block.model();
    for (Triangle& triangle : model) {
        triangle.colour = triangle.outward().z > 1e-9 ? roofColour : walls;
    }
    return model;
}

} // namespace

TownMesh groundTile(const Model& model, int halfHeight, int groundLevel) {
    Mesh full = quantise(model, proportionsOf(halfHeight));
    const Colour mean =
        meanColour(project(full, kFromAbove, kSampleResolution)).value_or(Colour::hex(0xFFFFFF));
    Mesh block = quantise(MeshBuilder(MeshBuilder::Undersides::Open)
                              .patch(square(1, boxHeightOf(groundLevel, halfHeight)), mean)
                              .model());
    return {std::move(full), untextured(block), block, halfHeight};
}

TownMesh standingMesh(const Model& model, int halfHeight) {
    Mesh full = quantise(model, proportionsOf(halfHeight));
    Mesh block = full.empty() ? Mesh{} : quantise(blockOf(full), proportionsOf(halfHeight));
    return {std::move(full), untextured(block), block, halfHeight};
}

bool exposesFloor(const Model& model) {
    // The floor is drawn last, so it fails the depth test where the model has its own floor at the same
    // height.
    Mesh mesh = quantise(model);
    const std::size_t floor = mesh.size();
    for (const Vertex& vertex :
         quantise(MeshBuilder(MeshBuilder::Undersides::Open).patch(square(0.96, -1), {}).model())) {
        mesh.push_back(vertex);
    }
    std::ptrdiff_t exposedPixels = 0;
    for (int bearing = 45; bearing < 360; bearing += 90) {
        const Grid<Hit> picture = project(mesh, View::from(bearing, 45), 2 * kSampleResolution);
        exposedPixels += std::count_if(picture.values().begin(), picture.values().end(), [&](const Hit& hit) {
            return hit.face != nullptr && hit.face >= &mesh[floor];
        });
    }
    constexpr int kMaxStrayPixels = 20;
    return exposedPixels > kMaxStrayPixels;
}

void addBase(Model& model, int halfHeight, int groundLevel, Colour colour) {
    // At least two quantisation steps high, or its sides would round to zero height.
    const double top = std::max(boxHeightOf(groundLevel + 2, halfHeight), -125.0 / 127);
    const Model base =
        MeshBuilder(MeshBuilder::Undersides::Open).prism(square(1, -1), top, colour, colour).model();
    model.insert(model.end(), base.begin(), base.end());
}

} // namespace mapkiln
