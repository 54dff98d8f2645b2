#pragma once

#include "preview/frame/frame.h"

#include <QQuickItem>
#include <QSGTextureProvider>

#include <set>

namespace mapkiln {

/// One of a frame's tables, in the form that the shaders read. Until it is set, it is one black texel.
///
/// It keeps one OpenGL texture for life. `QQuick3DTextureData` makes a new texture for each change, and Qt
/// caches every material's bindings to each of them for ever, which cost about a megabyte for each second of
/// play.
class SceneTexture final : public QQuickItem {
    Q_OBJECT

public:
    explicit SceneTexture(QQuickItem* parent);

    void setPicture(const Picture& picture);
    /// Each texel also stores its east, south and south-east neighbours, so that one fetch reads four.
    /// Only what differs from the last call's is packed and uploaded.
    void setShadowHeights(const ShadowMap& shadows);
    /// Two float texels per light, in rows of 1024 texels.
    void setLights(std::span<const PointLight> lights);

    bool isTextureProvider() const override { return true; }
    QSGTextureProvider* textureProvider() const override { return &provider_; }

private:
    struct Provider final : QSGTextureProvider {
        QSGTexture* texture() const override { return wrapper.get(); }

        std::unique_ptr<QSGTexture> wrapper;
    };

    enum class Channels { Bytes, Floats };

    void setTexels(QByteArray texels, Size size, Channels channels);
    // These two run on the render thread, while the UI thread waits.
    void upload();
    void release();

    QByteArray texels_;
    Size size_;
    Channels channels_ = Channels::Bytes;
    bool isUploaded_ = false;
    /// Rows that have changed since it was uploaded.
    std::set<int> staleRows_;
    std::optional<ShadowMap::Revision> shadowRevision_;
    unsigned textureId_ = 0;
    mutable Provider provider_;
};

} // namespace mapkiln
