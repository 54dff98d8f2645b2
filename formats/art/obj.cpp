#include "formats/art/model_files.h"
#include "formats/io/file_error.h"

#include <tiny_obj_loader.h>

#include <sstream>

namespace mapkiln {

namespace {

class Materials final : public tinyobj::MaterialReader {
public:
    Materials(const SourceFile& file, ModelFile& art) : file_(file), art_(art) {}

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* numbers, std::string* warnings,
                    std::string* errors) override {
        std::istringstream text{
            std::string(readFile(art_.parts.emplace_back(file_.path.parent_path() / name)).text())};
        tinyobj::LoadMtl(numbers, materials, &text, warnings, errors);
        return true;
    }

private:
    const SourceFile& file_;
    ModelFile& art_;
};

} // namespace

ModelFile readObj(const SourceFile& file, int mostTriangles) {
    ModelFile art;
    Materials reader(file, art);
    std::istringstream text{std::string(file.text())};
    tinyobj::attrib_t values;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&values, &shapes, &materials, &warnings, &errors, &text, &reader)) {
        throw FileError(file.path, "this is not a sound OBJ: " + errors.substr(0, errors.find('\n')));
    }
    // The library drops such a face with only a warning.
    if (warnings.find("Vertex indices out of bounds") != std::string::npos) {
        throw FileError(file.path, "a face names a vertex that the file does not have");
    }
    for (const tinyobj::shape_t& shape : shapes) {
        for (std::size_t face = 0; face < shape.mesh.indices.size() / 3; ++face) {
            Triangle triangle;
            Vector colour;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::size_t first =
                    3 * static_cast<std::size_t>(shape.mesh.indices[3 * face + corner].vertex_index);
                if (first >= values.vertices.size()) {
                    throw FileError(file.path, "a face names a vertex that the file does not have");
                }
                triangle.corners[corner] = {values.vertices[first], values.vertices[first + 1],
                                            values.vertices[first + 2]};
                colour = colour +
                         Vector{values.colors[first], values.colors[first + 1], values.colors[first + 2]} *
                             (1.0 / 3);
            }
            if (const int material = shape.mesh.material_ids[face]; material >= 0) {
                colour = {materials[material].diffuse[0], materials[material].diffuse[1],
                          materials[material].diffuse[2]};
            }
            triangle.colour = colourOf(colour);
            addTriangle(art.model, triangle, file, mostTriangles);
        }
    }
    return art;
}

} // namespace mapkiln
