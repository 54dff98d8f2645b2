#include "preview/scene/textures.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QSGTexture>

#include <cstring>
#include <utility>

namespace mapkiln {

SceneTexture::SceneTexture(QQuickItem* parent) : QQuickItem(parent) {
    setPicture({});
    connect(window(), &QQuickWindow::beforeSynchronizing, this, &SceneTexture::upload, Qt::DirectConnection);
    connect(window(), &QQuickWindow::sceneGraphInvalidated, this, &SceneTexture::release,
            Qt::DirectConnection);
}

void SceneTexture::setTexels(QByteArray texels, Size size, Channels channels) {
    texels_ = std::move(texels);
    size_ = size;
    channels_ = channels;
    isUploaded_ = false;
}

void SceneTexture::upload() {
    if (std::exchange(isUploaded_, true)) {
        return;
    }
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    if (textureId_ == 0) {
        gl.glGenTextures(1, &textureId_);
    }
    const bool hasFloats = channels_ == Channels::Floats;
    gl.glBindTexture(GL_TEXTURE_2D, textureId_);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, hasFloats ? GL_RGBA32F : GL_RGBA8, size_.width, size_.height, 0,
                    GL_RGBA, hasFloats ? GL_FLOAT : GL_UNSIGNED_BYTE, texels_.constData());
    if (!provider_.wrapper) {
        // Qt only samples it, so the size given here need not stay true.
        provider_.wrapper.reset(QNativeInterface::QSGOpenGLTexture::fromNative(textureId_, window(),
                                                                               {size_.width, size_.height}));
        emit provider_.textureChanged();
    }
}

void SceneTexture::release() {
    provider_.wrapper.reset();
    emit provider_.textureChanged();
    if (const QOpenGLContext* context = QOpenGLContext::currentContext()) {
        context->functions()->glDeleteTextures(1, &textureId_);
    }
    textureId_ = 0;
    isUploaded_ = false;
}

void SceneTexture::setPicture(const Picture& picture) {
    if (picture.values().empty()) {
        setPicture(Picture({1, 1}));
        return;
    }
    setTexels({reinterpret_cast<const char*>(picture.values().data()), std::ssize(picture.values()) * 4},
              picture.size(), Channels::Bytes);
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
    setTexels(bytes, heights.size(), Channels::Bytes);
}

void SceneTexture::setLights(std::span<const PointLight> lights) {
    constexpr std::size_t kLightsPerRow = 512;
    const std::size_t rows = lights.size() / kLightsPerRow + 1;
    QByteArray bytes(static_cast<qsizetype>(rows * kLightsPerRow * sizeof(PointLight)), '\0');
    std::memcpy(bytes.data(), lights.data(), lights.size_bytes());
    setTexels(bytes, {2 * kLightsPerRow, static_cast<int>(rows)}, Channels::Floats);
}

} // namespace mapkiln
