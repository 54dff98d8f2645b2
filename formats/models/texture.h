#pragma once

#include "bake/base/picture.h"
#include "formats/models/model_file.h"

#include <map>

namespace mapkiln {

/// Red, green, blue and alpha, each from 0 to 1.
struct Rgba {
    Vector rgb{1, 1, 1};
    double alpha = 1;
};

// Between sRGB, as a screen and the game show colours, and linear light.
Vector toLinear(Vector srgb);
Vector toSrgb(Vector linear);

/// UV coordinates, from 0 to 1, with the origin at the top left.
struct TexturePoint {
    double u = 0;
    double v = 0;
};

enum class TextureWrap { Repeat, Clamp, Mirror };

/// Whether a clear texel counts for less in a mean.
enum class TextureAlpha { Ignored, Weighs };

/// The textures of one model, each decoded once.
class ModelTextures {
public:
    explicit ModelTextures(ModelSource& source) : source_(source) {}

    /// Looks in the cache. Returns nothing if the texture has not been requested yet, and null if it failed
    /// to load.
    std::optional<const Picture*> find(const std::string& name) const;

    // Each returns null, with a note, if the texture is missing or cannot be decoded.

    /// The name is relative to the model.
    const Picture* fromFile(const std::filesystem::path& name);
    const Picture* fromBytes(const std::string& name, std::string_view bytes);

    /// The mean over a triangle, in linear light. The game's meshes have one colour to a face.
    Rgba meanOver(const Picture& texture, const std::array<TexturePoint, 3>& corners,
                  std::array<TextureWrap, 2> wrap, TextureAlpha alpha);

    /// Notes how much detail was lost to `meanOver`, if any was.
    void finish();

private:
    ModelSource& source_;
    std::map<std::string, std::optional<Picture>> decoded_;
    std::int64_t pixels_ = 0;
    int blurredTriangles_ = 0;
};

} // namespace mapkiln
