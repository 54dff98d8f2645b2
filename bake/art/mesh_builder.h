#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

/// A horizontal convex polygon. It may degenerate to a line or a point.
using Outline = std::vector<Vector>;

Outline rectangle(double west, double north, double east, double south, double z);
Outline square(double half, double z);
/// A regular polygon with 3, 4, 6 or 12 sides. Its corners come from a table, so that every machine bakes the
/// same bytes.
Outline polygon(int sides, double radius, Vector centre);
Outline lifted(Outline outline, double z);

/// Builds a model from convex solids.
class MeshBuilder {
public:
    /// Things that always stand on the ground need no undersides.
    enum class Undersides { Closed, Open };

    explicit MeshBuilder(Undersides undersides) : undersides_(undersides) {}

    /// The solid between two outlines with the same number of corners. The colour `kNoFace` omits those
    /// faces.
    MeshBuilder& loft(const Outline& bottom, const Outline& top, Colour sides, Colour cap);
    MeshBuilder& loft(const Outline& bottom, const Outline& top, Colour colour) {
        return loft(bottom, top, colour, colour);
    }
    MeshBuilder& prism(const Outline& bottom, double topZ, Colour sides, Colour cap) {
        return loft(bottom, lifted(bottom, topZ), sides, cap);
    }
    /// An upward-facing polygon.
    MeshBuilder& patch(const Outline& outline, Colour colour);
    /// Adds `perSide` panes to each side of a prism, between two heights.
    MeshBuilder& windows(const Outline& walls, int perSide, double bottomZ, double topZ, Colour colour);

    const Model& model() const { return model_; }

private:
    void face(const std::vector<Vector>& corners, Vector inside, Colour colour);

    Undersides undersides_;
    Model model_;
};

inline constexpr Colour kNoFace{0, 0, 0, 0};

} // namespace mapkiln
