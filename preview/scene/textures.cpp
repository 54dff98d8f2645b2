#include "preview/scene/textures.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QSGTexture>

#include <cstring>
#include <utility>

namespace mapkiln {

namespace {

/// Packs `count` texels of a row from `west` on, wrapping round.
void packShadowRow(std::span<const std::uint8_t> row, std::span<const std::uint8_t> next, int west, int count,
                   std::uint8_t* texels) {
    for (std::size_t x = floorMod(west, static_cast<int>(row.size())); count > 0; --count) {
        const std::size_t east = x + 1 < row.size() ? x + 1 : 0;
        const std::array packed{row[x], row[east], next[x], next[east]};
        std::memcpy(texels + 4 * x, packed.data(), packed.size());
        x = east;
    }
}

} // namespace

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
    const std::set<int> staleRows = std::exchange(staleRows_, {});
    if (isUploaded_ && staleRows.empty()) {
        return;
    }
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    if (std::exchange(isUploaded_, true)) {
        const int first = *staleRows.begin();
        gl.glBindTexture(GL_TEXTURE_2D, textureId_);
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, size_.width, *staleRows.rbegin() - first + 1, GL_RGBA,
                           GL_UNSIGNED_BYTE, texels_.constData() + qsizetype{4} * size_.width * first);
        return;
    }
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

void SceneTexture::setShadowHeights(const ShadowMap& shadows) {
    const Grid<std::uint8_t>& heights = shadows.heights();
    const auto [width, height] = heights.size();
    if (size_ != heights.size()) {
        setTexels(QByteArray(qsizetype{4} * width * height, '\0'), heights.size(), Channels::Bytes);
    }
    for (const CellRect& changed : shadows.changesSince(std::exchange(shadowRevision_, shadows.revision()))) {
        // The texels to the north and west hold copies.
        for (int raw = changed.origin.y - 1; raw <= changed.last().y; ++raw) {
            const int y = floorMod(raw, height);
            packShadowRow(heights.row(y), heights.row((y + 1) % height), changed.origin.x - 1,
                          changed.size.width + 1,
                          reinterpret_cast<std::uint8_t*>(texels_.data()) + qsizetype{4} * width * y);
            staleRows_.insert(y);
        }
    }
}

void SceneTexture::setLights(std::span<const PointLight> lights) {
    constexpr std::size_t kLightsPerRow = 512;
    const std::size_t rows = lights.size() / kLightsPerRow + 1;
    QByteArray bytes(static_cast<qsizetype>(rows * kLightsPerRow * sizeof(PointLight)), '\0');
    std::memcpy(bytes.data(), lights.data(), lights.size_bytes());
    setTexels(bytes, {2 * kLightsPerRow, static_cast<int>(rows)}, Channels::Floats);
}

} // namespace mapkiln
