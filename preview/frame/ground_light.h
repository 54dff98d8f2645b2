#pragma once

#include "preview/frame/frame.h"

namespace mapkiln {

/// A light map for the ground, made anew for each frame, so that its pixels cost one look-up however many
/// lights there are. Each screen has a patch of it, finer when near. Red, green and blue are the square root
/// of the point lights' sum over `kMostLight`, and alpha is how much of the sun arrives.
class GroundLight {
public:
    static constexpr float kMostLight = 16;

    struct Patch {
        /// As they are drawn.
        CellRect cells;
        /// From where they truly are.
        Offset shift;
        /// Its texels lie on the corners of cells and evenly between.
        int texelsToCell = 0;
        /// Its first texel.
        Cell corner = {};

        Size size() const {
            return {cells.size.width * texelsToCell + 1, cells.size.height * texelsToCell + 1};
        }
        /// For an instance with `Shading::Ground`.
        std::array<float, 4> dataFor(Colour tint) const;
    };

    /// `shadows` may be null.
    explicit GroundLight(const ShadowMap* shadows) : shadows_(shadows) {}

    /// Makes room for some ground. `pixelsToCell` is the most that a cell of it is drawn across.
    Patch add(const CellRect& cells, Offset shift, double pixelsToCell);

    /// `level` is the height of the ground, in cells.
    Picture paint(std::span<const PointLight> lights, double level) const;

private:
    static constexpr int kWidth = 512;

    const ShadowMap* shadows_;
    std::vector<Patch> patches_;
    /// Patches are packed in rows. This is where the next goes, and where the row ends.
    Cell next_;
    int bottom_ = 0;
};

} // namespace mapkiln
