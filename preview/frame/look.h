#pragma once

#include "bake/art/mesh.h"

namespace mapkiln {

enum class Look {
    /// As Tank Combat draws it.
    Game,
    /// Bright and plain, with visual aids. A wrapping world is centred on the camera.
    Daylight,
};

/// Light colours multiply the surface colour directly, with no conversion from or to sRGB.
struct Lighting {
    /// Hemisphere lighting: the ambient light on surfaces facing straight down and straight up.
    Vector skyBelow;
    Vector skyAbove;
    Vector sun;
    /// A unit vector.
    Vector toSun;
    Vector background;
    /// A light of strength 255 is this many times its colour.
    double pointLightGain = 0;
    /// Tone mapping, applied last: each channel c becomes 1 - exp(-exposure * c). 0 turns it off.
    double exposure = 0;

    Vector toneMapped(Vector light) const;

    /// How far a shadow falls east and south per unit of the caster's height.
    Vector shadowSlant() const { return Vector{toSun.x, toSun.y, 0} * (-1 / toSun.z); }

    /// The premultiplied colour for each face of a translucent box. The game blends the near and far faces
    /// before tone mapping. We blend after it, using a linear approximation around a typical background.
    std::array<float, 4> translucentFace(Colour colour) const;
};

const Lighting& lightingOf(Look look);

enum class Shadows { Off, Hard, Soft };

struct PreviewSettings {
    Look look = Look::Game;
    /// Draws every instance as a box instead of its mesh.
    bool boxes = false;
    /// If false, walls are plain blocks on a plain floor.
    bool town = true;
    bool trees = true;
    bool lights = true;
    Shadows shadows = Shadows::Soft;
    bool interpolates = true;
    bool adaptsQuality = true;
    /// See `Quality::isFull`.
    bool fullQuality = false;

    bool showsTrees() const { return trees && town; }
    bool operator==(const PreviewSettings&) const = default;
};

/// Settings that trade quality for speed.
struct Quality {
    /// Scales the distances at which the levels of detail change.
    double detail = 1;
    /// If false, then where a cell is only a few pixels wide, objects have only a few triangles, all roads
    /// have one colour, and point lights affect only the ground.
    bool isFull = false;
};

} // namespace mapkiln
