#pragma once

#include "formats/models/gltf_file.h"
#include "formats/models/texture.h"

namespace mapkiln {

/// What colours the triangles of one primitive: its vertex colours, its material and its texture.
class GltfSurface {
public:
    GltfSurface(GltfFile& file, const JsonValue& primitive, ModelSource& source, ModelTextures& textures);

    /// Returns nothing if the triangle is invisible.
    std::optional<Colour> colourOver(const std::array<std::size_t, 3>& vertices) const;

private:
    void readMaterial(GltfFile& file, const JsonValue& material, const JsonValue& attributes);
    void readTexture(GltfFile& file, const JsonValue& use, const JsonValue& attributes);
    const Picture* imageOf(GltfFile& file, const JsonValue& index);
    TexturePoint texturePointOf(std::size_t vertex) const;

    ModelSource& source_;
    ModelTextures& textures_;
    std::optional<GltfAccessor> colours_;
    /// In linear light.
    Rgba factor_;
    /// Triangles with less alpha than this are dropped.
    double alphaCutoff_ = 0;
    bool isBlended_ = false;
    TextureAlpha textureAlpha_ = TextureAlpha::Ignored;

    const Picture* texture_ = nullptr;
    std::optional<GltfAccessor> texturePoints_;
    std::array<TextureWrap, 2> wrap_{};
    std::array<double, 2> offset_{0, 0};
    std::array<double, 2> scale_{1, 1};
    double rotation_ = 0;
};

} // namespace mapkiln
