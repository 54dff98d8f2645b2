#include "formats/models/texture.h"

#include "bake/base/wording.h"
#include "formats/io/png_or_jpeg.h"

#include <fmt/core.h>

#include <cmath>

namespace mapkiln {

namespace {

Vector eachChannel(Vector colour, double (*convert)(double)) {
    return {convert(colour.x), convert(colour.y), convert(colour.z)};
}

Vector lightOfTexel(Colour texel) {
    static const std::array<double, 256> kLight = [] {
        std::array<double, 256> light{};
        for (std::size_t byte = 0; byte < light.size(); ++byte) {
            light[byte] = toLinear({static_cast<double>(byte) / 255, 0, 0}).x;
        }
        return light;
    }();
    return {kLight[texel.red], kLight[texel.green], kLight[texel.blue]};
}

int texelAt(double along, int length, TextureWrap wrap) {
    if (wrap == TextureWrap::Repeat) {
        along -= std::floor(along);
    } else if (wrap == TextureWrap::Mirror) {
        along = std::abs(std::remainder(along, 2));
    }
    // Written so that NaN gives 0.
    return along > 0 ? static_cast<int>(std::min(along * length, length - 1.0)) : 0;
}

/// Only each triangle's mean colour is needed, so a large texture is downsampled (nearest neighbour) to save
/// memory.
Picture downsampled(const Picture& full) {
    const Size size = full.size();
    constexpr int kMaxTextureSide = 1024;
    Picture picture({std::min(size.width, kMaxTextureSide), std::min(size.height, kMaxTextureSide)});
    for (const Cell cell : picture.cells()) {
        picture[cell] = full[{(2 * cell.x + 1) * size.width / (2 * picture.size().width),
                              (2 * cell.y + 1) * size.height / (2 * picture.size().height)}];
    }
    return picture;
}

} // namespace

Vector toLinear(Vector srgb) {
    return eachChannel(srgb, [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    });
}

Vector toSrgb(Vector linear) {
    return eachChannel(linear, [](double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    });
}

std::optional<const Picture*> ModelTextures::find(const std::string& name) const {
    const auto found = decoded_.find(name);
    if (found == decoded_.end()) {
        return std::nullopt;
    }
    return found->second ? &*found->second : nullptr;
}

const Picture* ModelTextures::fromFile(const std::filesystem::path& name) {
    if (const std::optional<const Picture*> known = find(toUtf8(name))) {
        return *known;
    }
    if (!source_.exists(name)) {
        source_.note(fmt::format("the texture {} is missing, so its colours are too", toUtf8(name)));
        decoded_[toUtf8(name)];
        return nullptr;
    }
    return fromBytes(toUtf8(name), source_.read(name).bytes);
}

const Picture* ModelTextures::fromBytes(const std::string& name, std::string_view bytes) {
    std::optional<Picture>& picture = decoded_[name];
    std::int64_t longestSide = 0;
    const auto checkSize = [&](std::int64_t width, std::int64_t height) {
        longestSide = std::max(width, height);
        kTextureSideLimit.check(longestSide, source_.file().path);
        return Size{static_cast<int>(width), static_cast<int>(height)};
    };
    try {
        picture = downsampled(readPngOrJpeg({source_.file().path, std::string(bytes)}, checkSize));
    } catch (const FileError&) {
        // A texture that is too large stops the load, and one that is broken does not.
        kTextureSideLimit.check(longestSide, source_.file().path);
        source_.note(
            fmt::format("the texture {} is not a valid PNG or JPEG, so its colours are missing", name));
        return nullptr;
    }
    kTexturePixelLimit.check(pixels_ += picture->size().area(), source_.file().path);
    return &*picture;
}

Rgba ModelTextures::meanOver(const Picture& texture, const std::array<TexturePoint, 3>& corners,
                             std::array<TextureWrap, 2> wrap, TextureAlpha alpha) {
    // The samples lie inside the triangle, since a palette's swatch often ends at its edge.
    constexpr int kRows = 6;
    constexpr int kSamples = kRows * (kRows + 1) / 2;
    const auto [a, b, c] = corners;
    Vector sum;
    Vector light;
    double squares = 0;
    double cover = 0;
    for (int row = 0; row < kRows; ++row) {
        for (int column = 0; row + column < kRows; ++column) {
            const double toB = (row + 1.0 / 3) / kRows;
            const double toC = (column + 1.0 / 3) / kRows;
            const Colour texel = texture[{
                texelAt(a.u + toB * (b.u - a.u) + toC * (c.u - a.u), texture.size().width, wrap[0]),
                texelAt(a.v + toB * (b.v - a.v) + toC * (c.v - a.v), texture.size().height, wrap[1])}];
            // Transparent texels keep a tiny weight, so that a fully transparent triangle still gets a
            // colour.
            const double weight = alpha == TextureAlpha::Ignored ? 1 : (texel.alpha + 1e-6) / 255;
            const Vector colour = channelsOf(texel);
            sum = sum + colour * weight;
            light = light + lightOfTexel(texel) * weight;
            squares += dot(colour, colour) * weight;
            cover += weight;
        }
    }
    const Vector mean = sum * (1 / cover);
    constexpr double kMaxVariance = 0.06;
    blurredTriangles_ += squares / cover - dot(mean, mean) > kMaxVariance ? 1 : 0;
    return {light * (1 / cover), cover / kSamples};
}

void ModelTextures::finish() {
    if (blurredTriangles_ > 0) {
        source_.note(fmt::format("the texture has detail inside {}; each takes its mean colour",
                                 counted(blurredTriangles_, "triangle")));
    }
}

} // namespace mapkiln
