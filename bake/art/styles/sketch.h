#pragma once

#include "bake/art/joins.h"
#include "bake/art/mesh_builder.h"

namespace mapkiln {

/// A model in the making. A cell runs from -1 to 1 in x and y, z is in the same units, and the ground is at
/// 0.
class Sketch {
public:
    /// As far down as the game draws.
    static constexpr double kBottom = -1;
    /// How far a flat detail stands off its surface: two steps of the game's vertices.
    static constexpr double kRelief = 2.0 / 127;

    Sketch& loft(const Outline& bottom, const Outline& top, Colour sides, Colour cap = kNoFace);
    Sketch& prism(const Outline& bottom, double topZ, Colour sides, Colour cap) {
        return loft(bottom, lifted(bottom, topZ), sides, cap);
    }
    /// Between two opposite corners. The top is a little lighter than the sides.
    Sketch& box(Vector low, Vector high, Colour colour);
    /// A flat convex polygon, or a fan about its first corner, which faces toward `outward`.
    Sketch& face(const Outline& corners, Vector outward, Colour colour);
    Sketch& patch(const Outline& corners, Colour colour) { return face(corners, {0, 0, 1}, colour); }
    /// An upright rectangle that faces east.
    Sketch& pane(double x, double north, double south, double bottom, double top, Colour colour);
    /// A solid of revolution about a vertical axis. Each step of the profile is a radius and a height.
    Sketch& lathe(int sides, Vector centre, std::initializer_list<std::pair<double, double>> profile,
                  Colour colour);
    /// A slab that fills the cell up to the ground.
    Sketch& base(Colour colour) { return prism(square(1, kBottom), 0, colour, colour); }
    /// The cell as triangles of slightly different shades.
    Sketch& facets(double z, Colour colour, double contrast);

    /// Adds another sketch, turned clockwise about the cell's centre and then moved.
    Sketch& add(const Sketch& other, int degrees = 0, Vector move = {});
    /// Adds another sketch on each of the four sides.
    Sketch& addAllRound(const Sketch& other);

    const Model& model() const { return model_; }

private:
    Model model_;
};

/// The colour, with its brightness multiplied.
Colour shaded(Colour colour, double factor);
/// The colour, lighter or darker by at most `contrast`, as the seed decides.
Colour mottled(Colour colour, int seed, double contrast);
/// A square of ground.
Sketch groundIn(Colour colour);

/// A stretch of the outline of something that joins up, as seen with that stretch turned to face east.
struct OutlineEdge {
    /// The turn that takes it to its place.
    int degrees = 0;
    double north = 0;
    double south = 0;
};

/// The edges at `reach` from the centre of a shape that runs on into the neighbours that it joins.
std::vector<OutlineEdge> edgesOf(Joins joins, double reach);
/// The inside of that shape, as one to three rectangles.
std::vector<Outline> insideOf(Joins joins, double reach, double z);

} // namespace mapkiln
