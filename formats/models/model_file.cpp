#include "formats/models/model_file.h"

#include "formats/io/file_tree.h"
#include "formats/io/text_lines.h"

#include <algorithm>
#include <cmath>

namespace mapkiln {

bool ModelSource::exists(const std::filesystem::path& name) {
    const std::filesystem::path path = file_.path.parent_path() / name;
    if (fileTree().kindOf(path) != FileKind::Absent) {
        return true;
    }
    kNamedFileLimit.check(missing_.size() + 1, file_.path);
    missing_.push_back(path);
    return false;
}

SourceFile ModelSource::read(const std::filesystem::path& name) {
    return named_.read(name);
}

std::vector<std::filesystem::path> ModelSource::namedFiles() const {
    std::vector<std::filesystem::path> paths = named_.paths();
    paths.insert(paths.end(), missing_.begin(), missing_.end());
    return paths;
}

void ModelSource::note(const std::string& text, SourceLocation location) {
    constexpr std::size_t kMaxNotes = 40;
    const auto isSame = [&](const FileNote& note) { return note.text == text; };
    if (notes_.size() == kMaxNotes) {
        notes_.push_back({toUtf8(file_.path), "further notes on this model are left out"});
    } else if (notes_.size() < kMaxNotes && std::none_of(notes_.begin(), notes_.end(), isSame)) {
        notes_.push_back({toString(file_.path, location), text});
    }
}

void ModelSource::count(const Triangle& triangle, SourceLocation location) {
    kModelTriangleLimit.check(++triangles_, file_.path, location);
    if (!std::isfinite(dot(triangle.outward(), triangle.outward()))) {
        throw FileError(file_.path, location, "a vertex of this model is not a finite number");
    }
}

ModelNodes readModel(ModelSource& source) {
    const std::string extension = lowerCase(toUtf8(source.file().path.extension()));
    if (extension != ".obj" && extension != ".gltf" && extension != ".glb") {
        throw FileError(source.file().path, "the name of a model must end in .obj, .gltf or .glb");
    }
    return extension == ".obj" ? readObj(source) : readGltf(source);
}

} // namespace mapkiln
