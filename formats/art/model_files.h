#pragma once

#include "bake/meshes/mesh.h"
#include "formats/io/files.h"

namespace mapkiln {

/// Art as its file has it, with y up, and wound anticlockwise seen from outside.
struct ModelFile {
    Model model;
    /// Other files that were read.
    std::vector<std::filesystem::path> parts;
};

// Each throws a `FileError`, and does so as soon as it has passed the most triangles.

/// With the diffuse colours of its materials.
ModelFile readObj(const SourceFile& file, int mostTriangles);
/// glTF or GLB: its default scene, with the nodes' transforms, and base and vertex colours.
ModelFile readGltf(const SourceFile& file, int mostTriangles);

/// Throws if a model has too many.
void checkTriangles(std::int64_t count, const SourceFile& file, int mostTriangles);
/// Adds a triangle, or throws.
void addTriangle(Model& model, const Triangle& triangle, const SourceFile& file, int mostTriangles);
/// From channels between 0 and 1.
Colour colourOf(Vector channels);

} // namespace mapkiln
