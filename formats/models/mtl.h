#pragma once

#include "formats/models/obj_statements.h"
#include "formats/models/texture.h"

namespace mapkiln {

struct ObjMaterial {
    /// In sRGB.
    Rgba colour;
    /// Relative to the model. Empty for none.
    std::filesystem::path texture;
    TexturePoint textureScale{1, 1};
    TexturePoint textureOffset;
    TextureWrap wrap = TextureWrap::Repeat;
};

using ObjMaterials = std::map<std::string, ObjMaterial, std::less<>>;

/// Adds the materials of the files that an `mtllib` statement names. Returns whether all were there.
bool readMaterialLibraries(const ObjStatement& statement, ModelSource& source, ObjMaterials& materials);

} // namespace mapkiln
