#pragma once

#include "bake/art/mesh.h"
#include "formats/io/named_files.h"

#include <optional>

namespace mapkiln {

/// A node of a glTF, or an object or group of an OBJ.
struct ModelNode {
    std::string name;
    /// An earlier node.
    std::optional<std::size_t> parent = {};
    Vector origin = {};
    Model model = {};
    /// Its other names. `g Barrel Turret` may be one group with a space in its name, or two groups.
    std::vector<std::string> groups = {};
};

/// A model as its file has it: y up, and wound anticlockwise seen from outside. Every transform has been
/// applied, and each triangle has one colour.
using ModelNodes = std::vector<ModelNode>;

/// One model file being read: the files that it names, the notes on it, and its count of triangles.
class ModelSource {
public:
    explicit ModelSource(SourceFile file) : file_(std::move(file)), named_(file_.path) {}

    const SourceFile& file() const { return file_; }

    /// Whether there is anything by this name, which is relative to the model.
    bool exists(const std::filesystem::path& name);
    SourceFile read(const std::filesystem::path& name);
    /// Every other file that was read or looked for.
    std::vector<std::filesystem::path> namedFiles() const;

    /// Says what was guessed or dropped. A repeated note is kept once.
    void note(const std::string& text, SourceLocation location = {});
    const std::vector<FileNote>& notes() const { return notes_; }

    /// Counts a triangle against the limit, whether or not it is kept, and refuses one that is not finite.
    void count(const Triangle& triangle, SourceLocation location = {});

private:
    SourceFile file_;
    NamedFiles named_;
    std::vector<std::filesystem::path> missing_;
    std::vector<FileNote> notes_;
    int triangles_ = 0;
};

// Each throws a `FileError`.

ModelNodes readObj(ModelSource& source);
/// glTF or GLB: its default scene, at rest.
ModelNodes readGltf(ModelSource& source);
/// Chooses the reader by the file's extension.
ModelNodes readModel(ModelSource& source);

} // namespace mapkiln
