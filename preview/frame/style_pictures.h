#pragma once

#include "bake/town/town_paint.h"

namespace mapkiln {

/// A corner of a town in the style, drawn in software on a clear background. Its models are those in the
/// table, which need not have the built-in paint meshes.
Picture thumbnailOf(const Style& style, const TownTable& table, Size size);

/// How each mesh of a table looks on a flat map: its mean colour from above, without any ground that it
/// stands on.
class MeshColours {
public:
    explicit MeshColours(const TownTable& table);

    /// A translucent colour for each cell, to lay over the walls and floor. Floor takes less, so that walls
    /// still stand out. The table must be the one that these colours are of. The grid is empty if nothing is
    /// painted.
    Grid<Colour> tintsOf(const TownPaint& paint, const Terrain& terrain, const TownTable& table) const;

private:
    std::vector<Colour> colours_;
};

} // namespace mapkiln
