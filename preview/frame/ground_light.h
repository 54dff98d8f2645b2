#pragma once

#include "preview/frame/frame.h"

namespace mapkiln {

/// A light map for the ground, rebuilt every frame, so that a ground pixel costs one texture look-up however
/// many lights there are. Each screen has a patch of it, at higher resolution when near. RGB is sqrt(sum of
/// point lights / `kMaxLight`), and alpha is the sun's visibility.
class GroundLight {
public:
    static constexpr float kMaxLight = 16;

    struct Patch {
        /// In drawn coordinates.
        CellRect cells;
        /// The offset from world coordinates to drawn coordinates.
        Offset shift;
        /// Texels lie on cell corners and are evenly spaced between them.
        int texelsPerCell = 0;
        /// The north-west texel.
        Cell corner = {};

        Size size() const {
            return {cells.size.width * texelsPerCell + 1, cells.size.height * texelsPerCell + 1};
        }
        /// For an instance with `Shading::Ground`.
        std::array<float, 4> dataFor(Colour tint) const;
    };

    /// `shadows` may be null.
    explicit GroundLight(const ShadowMap* shadows) : shadows_(shadows) {}

    /// Allocates a patch for some ground. `pixelsPerCell` is the largest on-screen size of any of its cells.
    Patch add(const CellRect& cells, Offset shift, double pixelsPerCell);

    /// `level` is the height of the ground, in cells.
    Picture paint(std::span<const PointLight> lights, double level) const;

private:
    static constexpr int kWidth = 512;

    const ShadowMap* shadows_;
    std::vector<Patch> patches_;
    /// Shelf packing: the position of the next patch, and the bottom of the current row.
    Cell next_;
    int bottom_ = 0;
};

} // namespace mapkiln
