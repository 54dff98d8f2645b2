#pragma once

#include "bake/derived/town/town.h"
#include "preview/frame/look.h"

namespace mapkiln {

/// The shadows of the town's blocks and trees, baked. It is a depth map seen from the sun, sheared so that
/// its texels lie on the floor: for the sun's ray to each point, the greatest height at which it meets
/// something. Whatever is lower on that ray is in shadow. As in the game, only triangles wound away from the
/// sun cast.
class ShadowMap {
public:
    /// In cells: the game tests a point moved this far along its normal, and then this far toward the sun.
    static constexpr double kNormalOffset = 28.0 / 256;
    static constexpr double kSunOffset = 35.0 / 256;

    ShadowMap(const Town& town, const MeshLibrary& library, const PreviewSettings& settings);

    /// Redraws where the shadows of these cells can fall.
    void update(const Town& town, const MeshLibrary& library, std::span<const CellRect> changed);

    /// The floor under `heights`. It repeats if `wraps`, and else reaches as far as any shadow does.
    const CellRect& area() const { return area_; }
    bool wraps() const { return wraps_; }
    const Grid<std::uint8_t>& heights() const { return heights_; }
    int texelsToCell() const { return texelsToCell_; }
    /// What a texel's 255 stands for, in cells.
    double mostHeight() const { return mostHeight_; }

    /// How much of the sun reaches the ground, out of 255, at evenly spaced points from one corner of the
    /// world to the other. It is filtered already, so the ground needs one look-up for a soft edge.
    const Grid<std::uint8_t>& sunOnGround() const { return sunOnGround_; }
    int groundPointsToCell() const { return texelsToCell_ * 2 / 3; }

    bool operator==(const ShadowMap&) const = default;

private:
    void drawCasters(const Town& town, const MeshLibrary& library, const CellRect& cells);
    void drawCaster(const Mesh& mesh, const Instance& instance, Offset shift, const CellRect& texels);
    void filterGround(const CellRect& cells);

    PreviewSettings settings_;
    bool wraps_;
    double groundLevel_;
    double mostHeight_;
    /// In cells: no shadow falls further from what casts it.
    int reach_;
    int texelsToCell_;
    CellRect area_;
    Grid<std::uint8_t> heights_;
    Grid<std::uint8_t> sunOnGround_;
};

/// Of anything in a town made from the table, in cells.
double tallestIn(const TownTable& table);

} // namespace mapkiln
