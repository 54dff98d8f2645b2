#include "formats/art/model_files.h"
#include "formats/io/named_files.h"
#include "formats/io/text_lines.h"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

namespace mapkiln {

namespace {

/// The text with all lines left blank but those that begin with these words, each of which `visit` sees
/// first. The library takes no limits, and some statements that we have no use for cost it 300 KiB a line.
std::string withOnly(std::initializer_list<std::string_view> words, const SourceFile& file, auto visit) {
    std::string kept;
    int count = 0;
    for (LineReader lines(file.text()); const std::optional<Snippet> line = lines.next(); kept += '\n') {
        const Snippet statement = line->trimmed();
        const std::string_view word = statement.text.substr(0, statement.text.find_first_of(" \t"));
        if (std::find(words.begin(), words.end(), word) != words.end()) {
            kLineLimit.check(line->text.size(), file.path, line->place);
            kObjLineLimit.check(++count, file.path, line->place);
            visit(word, statement);
            kept += line->text;
        }
    }
    return kept;
}

int cornersOf(std::string_view face) {
    const auto isGap = [&](std::size_t at) { return face[at] == ' ' || face[at] == '\t'; };
    int corners = 0;
    for (std::size_t at = 1; at < face.size(); ++at) {
        corners += isGap(at - 1) && !isGap(at) ? 1 : 0;
    }
    return corners;
}

std::string checkedObj(const SourceFile& file, int mostTriangles) {
    int triangles = 0;
    return withOnly({"v", "f", "mtllib", "usemtl"}, file, [&](std::string_view word, const Snippet& line) {
        if (word == "f") {
            const int corners = cornersOf(line.text);
            kCornerLimit.check(corners, file.path, line.place);
            checkTriangles(triangles += std::max(corners - 2, 0), file, mostTriangles);
        }
    });
}

class Materials final : public tinyobj::MaterialReader {
public:
    explicit Materials(NamedFiles& files) : files_(files) {}

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* numbers, std::string* warnings,
                    std::string* errors) override {
        const SourceFile file = files_.read(name);
        std::istringstream text(
            withOnly({"newmtl", "Kd", "map_Kd"}, file, [&](std::string_view word, const Snippet& line) {
                kMaterialLimit.check(count_ += word == "newmtl" ? 1 : 0, file.path, line.place);
            }));
        tinyobj::LoadMtl(numbers, materials, &text, warnings, errors);
        return true;
    }

private:
    NamedFiles& files_;
    int count_ = 0;
};

} // namespace

ModelFile readObj(const SourceFile& file, int mostTriangles) {
    ModelFile art;
    NamedFiles files(file.path);
    Materials reader(files);
    std::istringstream text(checkedObj(file, mostTriangles));
    tinyobj::attrib_t values;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&values, &shapes, &materials, &warnings, &errors, &text, &reader)) {
        throw FileError(file.path, "this is not a sound OBJ: " + errors.substr(0, errors.find('\n')));
    }
    // The library drops such a face with only a warning.
    if (warnings.find("Vertex indices out of bounds") != std::string::npos ||
        warnings.find("invalid vertex index") != std::string::npos) {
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
    art.parts = files.paths();
    return art;
}

} // namespace mapkiln
