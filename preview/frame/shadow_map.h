#pragma once

#include "bake/town/town.h"

namespace mapkiln {

/// How far the shadow of a point falls east and south, for each cell of its height.
inline constexpr Vector kSunSlant{0.62, -0.42, 0};

/// The town's shadows, baked. For each point of the floor it holds the height at which the sun's ray to
/// that point first meets something; whatever is lower on that ray is in shadow.
class ShadowMap {
public:
    /// What a texel's 255 stands for, in cells.
    static constexpr double kMostHeight = 2;

    ShadowMap(const Town& town, const MeshSet& meshes, bool withTrees);

    /// Redraws where the shadows of these cells can fall.
    void update(const Town& town, const MeshSet& meshes, std::span<const CellRect> changed);

    const Grid<std::uint8_t>& heights() const { return heights_; }
    int texelsToCell() const { return texelsToCell_; }

private:
    void redraw(const Town& town, const MeshSet& meshes, const CellRect& cells);
    void drawTriangle(std::array<Vector, 3> corners, const CellRect& texels);

    int texelsToCell_;
    bool withTrees_;
    Grid<std::uint8_t> heights_;
};

} // namespace mapkiln
