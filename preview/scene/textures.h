#pragma once

#include "preview/frame/frame.h"

#include <QQuick3DTextureData>

namespace mapkiln {

/// One of a frame's tables, in the form that the shaders read. Until it is set, it is one black texel.
class SceneTexture final : public QQuick3DTextureData {
public:
    explicit SceneTexture(QObject* owner);

    void setPicture(const Picture& picture);
    /// Each texel also stores its east, south and south-east neighbours, so that one fetch reads four.
    void setShadowHeights(const Grid<std::uint8_t>& heights);
    /// Two float texels per light, in rows of 1024 texels.
    void setLights(std::span<const PointLight> lights);
};

} // namespace mapkiln
