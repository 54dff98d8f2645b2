#pragma once

#include "preview/frame/ground_shadows.h"
#include "preview/frame/shadow_stamps.h"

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

    /// Redraws the shadows of what stood on these cells, and of what stands there now.
    void update(const Town& town, const MeshLibrary& library, std::span<const Cell> changed);

    /// The cells that `heights` covers. If `wraps`, it tiles; otherwise it extends as far as any shadow does.
    const CellRect& area() const { return area_; }
    bool wraps() const { return wraps_; }
    const Grid<std::uint8_t>& heights() const { return heights_; }
    int texelsPerCell() const { return texelsPerCell_; }
    /// The height, in cells, of a texel value of 255.
    double maxHeight() const { return maxHeight_; }

    using Revision = std::uint64_t;
    /// No other shadow map has had this number, and each update gives a new one.
    Revision revision() const { return revision_; }
    /// Rectangles that cover the texels of `heights` that differ from that revision's.
    std::vector<CellRect> changesSince(std::optional<Revision> earlier) const;

    /// The points of `GroundShadows`, from corner to corner of the world.
    const Grid<std::uint8_t>& sunOnGround() const { return ground_.sun(); }
    int groundPointsPerCell() const { return texelsPerCell_ * 2 / 3; }

private:
    /// The texels that a stamp covers when it stands on a cell, which may be unwrapped.
    CellRect texelsOf(ShadowStampId stamp, Cell raw) const;
    /// If the map wraps, the rectangle's copies that are in or beside it. Otherwise the rectangle itself.
    /// Nothing if it is empty.
    std::vector<CellRect> copiesOf(CellRect texels) const;
    /// Puts the stamp on `placed`, and draws the part of it that is in `clip`.
    void drawStamp(ShadowStampId stamp, const CellRect& placed, const CellRect& clip);
    void redraw(const CellRect& texels);

    bool wraps_;
    double maxHeight_;
    /// The maximum distance from a caster to its shadow, in cells.
    int reach_;
    /// From the tallest caster to the tip of its shadow, rounded up to whole cells.
    Offset fall_;
    int texelsPerCell_;
    CellRect area_;
    ShadowStamps stamps_;
    /// By cell.
    Grid<ShadowStampId> casters_;
    Grid<std::uint8_t> heights_;
    GroundShadows ground_;
    Revision revision_;
    Revision previous_;
    std::vector<CellRect> changesSincePrevious_;
};

/// The height of the tallest object in a town built from the table, in cells.
double tallestIn(const TownTable& table);

} // namespace mapkiln
