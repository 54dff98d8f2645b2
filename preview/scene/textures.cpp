#include "preview/scene/textures.h"

#include <QSize>

#include <bit>
#include <cstring>

namespace mapkiln {

SceneTexture::SceneTexture(QObject* owner) {
    setParent(owner);
    setPicture({});
}

void SceneTexture::setPicture(const Picture& picture) {
    if (picture.values().empty()) {
        setPicture(Picture({1, 1}));
        return;
    }
    setFormat(RGBA8);
    setSize({picture.size().width, picture.size().height});
    setTextureData(
        QByteArray(reinterpret_cast<const char*>(picture.values().data()), std::ssize(picture.values()) * 4));
}

void SceneTexture::setShadowHeights(const Grid<std::uint8_t>& heights) {
    const auto [width, height] = heights.size();
    QByteArray bytes(qsizetype{4} * width * height, Qt::Uninitialized);
    auto* texel = reinterpret_cast<std::array<std::uint8_t, 4>*>(bytes.data());
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &heights[{0, y}];
        const std::uint8_t* next = &heights[{0, (y + 1) % height}];
        for (int x = 0; x < width - 1; ++x) {
            *texel++ = {row[x], row[x + 1], next[x], next[x + 1]};
        }
        *texel++ = {row[width - 1], row[0], next[width - 1], next[0]};
    }
    setSize({width, height});
    setTextureData(bytes);
}

void SceneTexture::setLights(std::span<const PointLight> lights) {
    constexpr std::size_t kLightsPerRow = 512;
    // Resizing reallocates the texture, so round the height up.
    const std::size_t rows = std::bit_ceil(lights.size() / kLightsPerRow + 1);
    QByteArray bytes(static_cast<qsizetype>(rows * kLightsPerRow * sizeof(PointLight)), '\0');
    std::memcpy(bytes.data(), lights.data(), lights.size_bytes());
    setFormat(RGBA32F);
    setSize({2 * kLightsPerRow, static_cast<int>(rows)});
    setTextureData(bytes);
}

} // namespace mapkiln
