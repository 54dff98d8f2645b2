#include "formats/models/gltf_material.h"

#include <fmt/core.h>

#include <cmath>

namespace mapkiln {

namespace {

TextureWrap wrapIn(const JsonValue& sampler, std::string_view key) {
    constexpr int kClampToEdge = 33071;
    constexpr int kMirroredRepeat = 33648;
    switch (sampler.find(key) ? sampler[key].integer() : 0) {
    case kClampToEdge: return TextureWrap::Clamp;
    case kMirroredRepeat: return TextureWrap::Mirror;
    default: return TextureWrap::Repeat;
    }
}

} // namespace

GltfSurface::GltfSurface(GltfFile& file, const JsonValue& primitive, ModelSource& source,
                         ModelTextures& textures)
    : source_(source), textures_(textures) {
    const JsonValue attributes = primitive["attributes"];
    if (const std::optional<JsonValue> colours = attributes.find("COLOR_0")) {
        colours_ = file.accessor(*colours);
    }
    if (const std::optional<JsonValue> material = primitive.find("material")) {
        readMaterial(file, file.entry("materials", *material), attributes);
    }
}

void GltfSurface::readMaterial(GltfFile& file, const JsonValue& material, const JsonValue& attributes) {
    const std::optional<JsonValue> glossy = extensionOf(material, "KHR_materials_pbrSpecularGlossiness");
    if (const std::optional<JsonValue> pbr = glossy ? glossy : material.find("pbrMetallicRoughness")) {
        const auto [red, green, blue, alpha] =
            numbersIn<4>(*pbr, glossy ? "diffuseFactor" : "baseColorFactor", {1, 1, 1, 1});
        factor_ = {{red, green, blue}, alpha};
        if (const std::optional<JsonValue> use = pbr->find(glossy ? "diffuseTexture" : "baseColorTexture")) {
            readTexture(file, *use, attributes);
        }
    }
    const std::string mode = material.find("alphaMode") ? material["alphaMode"].string() : "OPAQUE";
    isBlended_ = mode == "BLEND";
    textureAlpha_ = isBlended_ || mode == "MASK" ? TextureAlpha::Weighs : TextureAlpha::Ignored;
    if (mode == "MASK") {
        alphaCutoff_ = material.find("alphaCutoff") ? material["alphaCutoff"].real() : 0.5;
    } else if (isBlended_) {
        alphaCutoff_ = 0.05;
    }
    if (material.find("normalTexture") || material.find("occlusionTexture") ||
        numbersIn<3>(material, "emissiveFactor", {}) != std::array<double, 3>{}) {
        source_.note("only base colours are used; normal maps, occlusion and emission are left out");
    }
}

const Picture* GltfSurface::imageOf(GltfFile& file, const JsonValue& index) {
    const JsonValue& image = file.entry("images", index);
    const std::string name = fmt::format("in image {}", index.integer());
    if (const std::optional<const Picture*> known = textures_.find(name)) {
        return *known;
    }
    if (const std::optional<JsonValue> view = image.find("bufferView")) {
        return textures_.fromBytes(name, file.bufferView(*view));
    }
    const std::optional<std::string> embedded = GltfFile::embeddedBytes(image["uri"]);
    return embedded ? textures_.fromBytes(name, *embedded)
                    : textures_.fromFile(GltfFile::pathIn(image["uri"]));
}

void GltfSurface::readTexture(GltfFile& file, const JsonValue& use, const JsonValue& attributes) {
    const JsonValue& texture = file.entry("textures", use["index"]);
    std::optional<JsonValue> set = use.find("texCoord");
    if (const std::optional<JsonValue> transform = extensionOf(use, "KHR_texture_transform")) {
        offset_ = numbersIn(*transform, "offset", offset_);
        scale_ = numbersIn(*transform, "scale", scale_);
        rotation_ = transform->find("rotation") ? (*transform)["rotation"].real() : 0;
        set = transform->find("texCoord") ? transform->find("texCoord") : set;
    }
    const std::optional<JsonValue> points =
        attributes.find(fmt::format("TEXCOORD_{}", set ? set->integer() : 0));
    if (!points || !texture.find("source")) {
        source_.note(points ? "a texture that is neither PNG nor JPEG is left out"
                            : "a texture is left out where the mesh has no coordinates for it");
        return;
    }
    texturePoints_ = file.accessor(*points);
    texture_ = imageOf(file, texture["source"]);
    if (const std::optional<JsonValue> index = texture.find("sampler")) {
        const JsonValue& sampler = file.entry("samplers", *index);
        wrap_ = {wrapIn(sampler, "wrapS"), wrapIn(sampler, "wrapT")};
    }
}

TexturePoint GltfSurface::texturePointOf(std::size_t vertex) const {
    const double u = texturePoints_->at(vertex, 0) * scale_[0];
    const double v = texturePoints_->at(vertex, 1) * scale_[1];
    const double cos = std::cos(rotation_);
    const double sin = std::sin(rotation_);
    return {offset_[0] + cos * u + sin * v, offset_[1] - sin * u + cos * v};
}

std::optional<Colour> GltfSurface::colourOver(const std::array<std::size_t, 3>& vertices) const {
    Rgba mean{{}, 0};
    for (const std::size_t vertex : vertices) {
        mean.rgb = mean.rgb + (colours_ ? colours_->vectorAt(vertex) : Vector{1, 1, 1}) * (1.0 / 3);
        mean.alpha += (colours_ && colours_->width() == 4 ? colours_->at(vertex, 3) : 1) / 3;
    }
    Rgba colour{times(mean.rgb, factor_.rgb), mean.alpha * factor_.alpha};
    if (texture_ != nullptr) {
        const auto [a, b, c] = vertices;
        const Rgba texel = textures_.meanOver(
            *texture_, {texturePointOf(a), texturePointOf(b), texturePointOf(c)}, wrap_, textureAlpha_);
        colour = {times(colour.rgb, texel.rgb), colour.alpha * texel.alpha};
    }
    if (colour.alpha < alphaCutoff_) {
        source_.note("faces that are invisible, or mostly so, are left out");
        return std::nullopt;
    }
    if (isBlended_ && colour.alpha < 0.99) {
        source_.note("translucent faces become opaque");
    }
    return colourOf(toSrgb(colour.rgb));
}

} // namespace mapkiln
