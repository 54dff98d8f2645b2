#pragma once

#include "bake/derived/town/town.h"
#include "preview/frame/look.h"

namespace mapkiln {

/// The baked shadows of the town's blocks and trees. It is a depth map seen from the sun, sheared so that its
/// texels lie on the floor: each holds the greatest height at which the sun's ray to that point hits
/// something. Anything lower on that ray is in shadow. As in the game, only triangles wound away from the sun
/// cast shadows.
class ShadowMap {
public:
    /// Shadow bias, in cells: the game offsets the tested point along its normal, then toward the sun.
    static constexpr double kNormalOffset = 28.0 / 256;
    static constexpr double kSunOffset = 35.0 / 256;

    ShadowMap(const Town& town, const MeshLibrary& library, const PreviewSettings& settings);

    /// Redraws where the shadows of these cells can fall.
    void update(const Town& town, const MeshLibrary& library, std::span<const CellRect> changed);

    /// The cells that `heights` covers. If `wraps`, it tiles; otherwise it extends as far as any shadow does.
    const CellRect& area() const { return area_; }
    bool wraps() const { return wraps_; }
    const Grid<std::uint8_t>& heights() const { return heights_; }
    int texelsPerCell() const { return texelsPerCell_; }
    /// The height, in cells, of a texel value of 255.
    double maxHeight() const { return maxHeight_; }

    /// The sun's visibility on the ground, from 0 to 255, sampled evenly from corner to corner of the world.
    /// It is prefiltered, so a soft edge needs only one look-up.
    const Grid<std::uint8_t>& sunOnGround() const { return sunOnGround_; }
    int groundPointsPerCell() const { return texelsPerCell_ * 2 / 3; }

    bool operator==(const ShadowMap&) const = default;

private:
    /// The cells that the shadows of these can fall on, and those whose shadows can fall on these.
    CellRect shadedBy(const CellRect& cells) const;
    CellRect shading(const CellRect& cells) const;
    void drawCasters(const Town& town, const MeshLibrary& library, const CellRect& cells);
    void drawCaster(const Mesh& mesh, const Instance& instance, Offset shift, const CellRect& texels);
    void filterGround(const CellRect& cells);

    PreviewSettings settings_;
    bool wraps_;
    double groundLevel_;
    double maxHeight_;
    /// The maximum distance from a caster to its shadow, in cells.
    int reach_;
    /// From the tallest caster to the tip of its shadow, rounded up to whole cells.
    Offset fall_;
    int texelsPerCell_;
    CellRect area_;
    Grid<std::uint8_t> heights_;
    Grid<std::uint8_t> sunOnGround_;
};

/// The height of the tallest object in a town built from the table, in cells.
double tallestIn(const TownTable& table);

} // namespace mapkiln
