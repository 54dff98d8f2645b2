#pragma once

#include "bake/map/map.h"

namespace mapkiln {

std::optional<StyleId> styleNamed(const Styles& styles, std::string_view name);
/// Nothing if all ids are taken. The id of a deleted style is reused last, so that a merge does not take a
/// new style for a change to the deleted one.
std::optional<StyleId> unusedStyleId(const Styles& styles);
/// The name, with a number after it if one of the styles has it already.
std::string unusedStyleName(const Styles& styles, const std::string& name);

/// Finds the style among the others, or adds it under a name of its own. Nothing if there is no room.
std::optional<StyleId> adoptStyle(Styles& styles, const Style& style);

/// The style that is painted on the cell, or else its district's.
StyleId styleIdAt(const Map& map, Cell cell);
/// Whether any cell has a style or a turn.
bool isPainted(const Map& map);

/// Calls `visit` with each model that the style names.
template <typename Visit>
void forEachModel(Style& style, Visit visit) {
    for (Surface* surface : {&style.walls, &style.floor}) {
        for (StyleMesh& mesh : surface->meshes) {
            if (mesh.name.empty()) {
                visit(mesh.model);
            }
        }
    }
}

} // namespace mapkiln
