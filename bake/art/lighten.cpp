#include "bake/art/lighten.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// Never zero, so that even black can be lifted.
double lightnessOf(Colour colour) {
    return std::max(dot(channelsOf(colour), {0.3, 0.55, 0.15}), 0.02);
}

/// Weighted by area.
double meanOverFaces(std::span<Model* const> models, auto valueOf) {
    double sum = 0;
    double area = 0;
    for (const Model* model : models) {
        for (const Triangle& triangle : *model) {
            sum += length(triangle.outward()) * valueOf(triangle.colour);
            area += length(triangle.outward());
        }
    }
    return area > 0 ? sum / area : 1;
}

} // namespace

bool lightenForTint(std::span<Model* const> models) {
    constexpr double kLightEnough = 0.7;
    constexpr double kWantedMean = 0.85;
    constexpr double kKeptColour = 0.2;
    // A tint can be of any hue, so the weakest channel decides.
    if (meanOverFaces(models, [](Colour colour) {
            return std::min({colour.red, colour.green, colour.blue}) / 255.0;
        }) >= kLightEnough) {
        return false;
    }
    // Schlick's bias curve, which takes the mean to the wanted mean. Unlike a gamma curve it needs no `pow`,
    // and so gives the same bytes on every machine.
    const double mean = std::min(meanOverFaces(models, lightnessOf), kWantedMean);
    const double gain = kWantedMean * (1 - mean) / (mean * (1 - kWantedMean));
    for (Model* model : models) {
        for (Triangle& triangle : *model) {
            const double before = lightnessOf(triangle.colour);
            const double after = before * gain / (1 + before * (gain - 1));
            triangle.colour = colourOf(channelsOf(triangle.colour) * kKeptColour +
                                       Vector{1, 1, 1} * (after - before * kKeptColour));
        }
    }
    return true;
}

} // namespace mapkiln
