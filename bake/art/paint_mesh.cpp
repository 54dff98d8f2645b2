#include "bake/art/paint_mesh.h"

#include "bake/art/styles/built_in_meshes.h"
#include "bake/base/wording.h"

namespace mapkiln {

PaintMeshKey PaintMeshKey::of(const StyleMesh& mesh, bool isWall, Joins joins) {
    if (!mesh.name.empty()) {
        return {.name = mesh.name, .joins = joins};
    }
    if (!isWall) {
        return {"", mesh.model, Fit::Floor};
    }
    return {"", mesh.model, mesh.sides ? Fit::Piece : Fit::Wall};
}

std::vector<Joins> formsOf(const StyleMesh& mesh) {
    const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), mesh.name);
    if (builtIn == nullptr || !builtIn->hasForms()) {
        return {Joins{}};
    }
    std::vector<Joins> forms;
    for (int bits = 0; bits < (builtIn->joining == Joining::Floor ? 16 : 256); ++bits) {
        const Joins joins{{static_cast<std::uint8_t>(bits & 15)}, {static_cast<std::uint8_t>(bits >> 4)}};
        if (joins == joins.tidied() && joins == joins.unturned()) {
            forms.push_back(joins);
        }
    }
    return forms;
}

std::vector<PaintMeshKey> paintMeshesOf(const Styles& styles) {
    std::vector<PaintMeshKey> keys;
    const auto addAll = [&](const Style& style, bool isWall) {
        for (const StyleMesh& mesh : style.surface(isWall).meshes) {
            for (const Joins form : formsOf(mesh)) {
                if (PaintMeshKey key = PaintMeshKey::of(mesh, isWall, form);
                    std::ranges::find(keys, key) == keys.end()) {
                    keys.push_back(std::move(key));
                }
            }
        }
    };
    for (const auto& [id, style] : styles) {
        addAll(style, true);
        addAll(style, false);
    }
    return keys;
}

std::string_view labelOf(const PaintMeshKey& key) {
    return key.name.empty() ? key.model.file : key.name;
}

} // namespace mapkiln
