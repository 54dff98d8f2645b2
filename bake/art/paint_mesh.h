#pragma once

#include "bake/art/joins.h"
#include "bake/map/style.h"

namespace mapkiln {

/// Names one mesh that paint can put on a cell, whatever library it is looked up in.
struct PaintMeshKey {
    /// How a model is fitted to its cell. A `Piece` keeps its proportions, so that it meets its neighbours.
    enum class Fit : std::uint8_t { Wall, Floor, Piece };

    /// As in `StyleMesh`.
    std::string name;
    ArtBinding model = {};
    Fit fit = Fit::Wall;
    /// For a built-in mesh that joins up: which of its forms.
    Joins joins = {};

    static PaintMeshKey of(const StyleMesh& mesh, bool isWall, Joins joins = {});

    bool operator==(const PaintMeshKey&) const = default;
};

/// The forms that a style's mesh can take, unturned: one, unless it is built in and joins up.
std::vector<Joins> formsOf(const StyleMesh& mesh);

/// Every mesh that the styles can ask for, once each.
std::vector<PaintMeshKey> paintMeshesOf(const Styles& styles);

/// A name for messages and comments: "rampart", or the model's file.
std::string_view labelOf(const PaintMeshKey& key);

} // namespace mapkiln
